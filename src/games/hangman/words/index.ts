import type { Level } from "../../level";
import easy from "./easy.json";
import hard from "./hard.json";
import normal from "./normal.json";

export type Word = { word: string; meaning: string };

function toWords(meanings: Record<string, string>): Word[] {
  return Object.entries(meanings).map(([word, meaning]) => ({ word, meaning }));
}

/** Easy words have 4-6 letters, normal 7-9 and hard 10-14. Each list is alphabetical. */
export const WORDS: Record<Level, readonly Word[]> = {
  easy: toWords(easy),
  normal: toWords(normal),
  hard: toWords(hard),
};
