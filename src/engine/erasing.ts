import type { Line } from "../games/game";
import { prose, type Screen } from "../screen";

export const ERASE_QUESTION: Screen = {
  parts: [prose("This erases your name and all your games, for good.")],
  prompt: {
    question: "Are you sure?",
    hint: "Send ERASE, or anything else to keep them.",
    expects: "choice",
    choices: [
      { label: "Keep my games", send: "keep" },
      { label: "Erase", send: "erase" },
    ],
  },
};

export const ERASED = prose("Erased. The town has never heard of you.");
export const NOT_ERASED = prose("That was not ERASE, so nothing is erased.");

export function confirmsErasing(line: Line): boolean {
  return line.text === "erase";
}
