export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** MEDIUM and NORMAL are the same level. */
export function readLevel(word: string): Level | undefined {
  return word === "medium" ? "normal" : LEVELS.find((level) => level === word);
}
