import { isGivingUp, readLevelChoice, readYesNo, withoutManners } from "../answers";
import { type Level, readLevel } from "../level";

/** What a line is, while a word is being guessed. */
export type Reading =
  /** One letter or one word, in capitals. */
  { kind: "guess"; guess: string } | { kind: "give-up" } | { kind: "unclear"; why: Unclear };

export type Unclear = "several-letters" | "not-letters" | "sentence" | "wants-clue" | "wants-level";

/** Ways of leading up to a guess, in the order they can be strung together. */
const LEAD_INS = [
  /^(maybe|perhaps|i think|i bet|i say|i'?ll|i will|i'?d like|i want|let'?s|let me|can i|i) /,
  /^(guess|try|pick|choose|take|have|go with|give me|gimme|(how|what) about|my guess is):? /,
  /^(is there|are there|is it|it'?s|it is|does it have|do you have|got|(the )?(word|answer) is) /,
  /^(an?|any|the) (?=\S{2}|\S$)/,
  /^(letter|word):? /,
];

const LETTER_WITH_EXAMPLE = /^([a-z]),? (?:(?:as in|for|like) [a-z-]+|in it|maybe)$/;
const PLURAL_LETTER = /^([a-z])'s$/;
const SPACED_LETTERS = /^[a-z]([ ,.-]+[a-z])+$/;

/** The shortest secret word. Fewer letters than this are not taken for a try at it. */
const SHORTEST_WORD = 4;

export function readGuess(text: string): Reading {
  if (isGivingUp(text)) return { kind: "give-up" };
  if (/^(hint|clue|tip)$/.test(text)) return unclear("wants-clue");
  if (readLevel(text)) return unclear("wants-level");

  const plain = withoutManners(withoutAccents(text)).replace(/^\* ?|"|(?<= )'/g, "");
  if (SPACED_LETTERS.test(plain)) return unclear("several-letters");

  const rest = letterIn(plain) ?? LEAD_INS.reduce((left, lead) => left.replace(lead, ""), plain);
  const guess = letterIn(rest) ?? rest;
  if (!/^[a-z]+$/.test(guess)) return unclear(guess.includes(" ") ? "sentence" : "not-letters");
  if (guess.length > 1 && guess.length < SHORTEST_WORD) return unclear("several-letters");
  return { kind: "guess", guess: guess.toUpperCase() };
}

function unclear(why: Unclear): Reading {
  return { kind: "unclear", why };
}

function letterIn(text: string): string | undefined {
  return (LETTER_WITH_EXAMPLE.exec(text) ?? PLURAL_LETTER.exec(text))?.[1];
}

/** A long press on a phone's keyboard turns e into é. */
function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "");
}

const LEVEL_KEYS = new Map<string, Level>([
  ["e", "easy"],
  ["m", "normal"],
  ["h", "hard"],
  ["1", "easy"],
  ["2", "normal"],
  ["3", "hard"],
]);

/** The answer to "Which level?", where an initial or a place in the list will do. */
export function readLevelAnswer(text: string): Level | undefined {
  return LEVEL_KEYS.get(text) ?? readLevelChoice(text);
}

export function readHailMary(text: string): boolean | undefined {
  return text === "hail mary" || readYesNo(text);
}
