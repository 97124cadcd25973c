import type { MiniGame } from "./game";
import { hangman } from "./hangman/game";
import { lucky21 } from "./lucky21/game";
import { musicWheel } from "./music-wheel/game";

/**
 * The mini-games in menu order, after the adventure. Add at the end: players learn the numbers.
 * The engine can treat each state as unknown, as it only hands it back to the game that made it.
 */
export const MINI_GAMES: MiniGame<unknown>[] = [hangman, lucky21, musicWheel];

export const ADVENTURE_ID = "adventure";

export const GAME_IDS = [ADVENTURE_ID, ...MINI_GAMES.map((game) => game.id)];
