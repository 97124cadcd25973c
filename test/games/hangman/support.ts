import { hangman } from "../../../src/games/hangman/game";
import { playerOf } from "../player";

/** A player who has just been dealt this word. */
export function guessing(word, { meaning = "a word for testing", seed = 1 } = {}) {
  const round = { word: word.toUpperCase(), meaning, guesses: [], lives: 7 };
  const state = { phase: "guess", level: "normal", wins: 0, losses: 0, round };
  return playerOf(hangman, { state, seed });
}
