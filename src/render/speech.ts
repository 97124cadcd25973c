import type { Part, Prompt, Screen } from "../screen";
import { spokenBoard } from "./board";
import { spokenHand } from "./cards";
import { keyedChoices } from "./keypad";
import { spoken } from "./phrase";

const HOW_TO_ANSWER: Record<Prompt["expects"], string> = {
  letter: "Say a word like bravo, or press its key, then its place: B is 2, 2.",
  number: "Say the number, or key it and press pound.",
  choice: "",
  words: "",
};

export function speechText(screen: Screen): string {
  return `${spokenParts(screen.parts)} ${spokenPrompt(screen.prompt)}`.trim();
}

export function spokenParts(parts: Part[]): string {
  return sentences(parts.map(spokenPart));
}

export function spokenPrompt(prompt: Prompt): string {
  const options = keyedChoices(prompt).map(
    ({ label, keys }) => `For ${label}, press ${[...keys].join(" ")}`,
  );
  return sentences([spoken(prompt.question), HOW_TO_ANSWER[prompt.expects], ...options]);
}

function spokenPart(part: Part): string {
  switch (part.kind) {
    case "heading":
    case "prose":
    case "aside":
      return spoken(part.text);
    case "board":
      return spokenBoard(part);
    case "hand":
      return spokenHand(part);
    case "art":
    case "pause":
    case "notes":
      return "";
  }
}

function sentences(texts: string[]): string {
  return texts
    .flatMap((text) => text.split("\n"))
    .map(forTheEar)
    .filter((text) => text !== "")
    .map((text) => (/[.,:!?]["')]*$/.test(text) ? text : `${text}.`))
    .join(" ");
}

/** Written screens put commands in capitals, which a voice would spell out. */
function forTheEar(text: string): string {
  return text
    .replace(/\b(Send|Type)(?= [A-Z]{2})/g, "Say")
    .replace(/\b(send|type)(?= [A-Z]{2})/g, "say")
    .replace(/\bY or N\b/g, "yes or no")
    .replace(/\b([YN])(?= (deals|plays|goes) )/g, (answer) => (answer === "Y" ? "Yes" : "no"))
    .replace(/\b[A-Z]{2,}\b/g, (word) => word.toLowerCase())
    .trim();
}
