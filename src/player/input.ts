import { cleanLine, MAX_LINE_LENGTH } from "../engine/line";
import type { Line } from "../games/game";
import { lineForSpeech } from "../render/hearing";
import { lineForKeys } from "../render/keypad";
import type { Prompt } from "../screen";
import type { Snapshot } from "../storage/snapshot";
import type { Input, Message } from "./message";

type Dialogue = Snapshot["dialogue"];

/** What a message says, before anything is known of the game. */
export interface Said {
  /** Null if it says nothing, or too much. */
  line: Line | null;
  isTooLong: boolean;
}

export function readInput(input: Input, dialogue: Dialogue): Said {
  const text = newText(input, dialogue);
  const isTooLong = text.length > MAX_LINE_LENGTH && [...text].length > MAX_LINE_LENGTH;
  return { line: isTooLong ? null : cleanLine(text), isTooLong };
}

export function followDialogue(input: Input, dialogue: Dialogue): Dialogue {
  return input.kind === "dialogue" ? { id: input.id, length: input.text.length } : dialogue;
}

/** Turns a caller's keys, or a word that sounds like a letter or number, into a plain line. */
export function interpret(line: Line, { input, format }: Message, prompt: () => Prompt): Line {
  if (format !== "speech") return line;
  const meant =
    input.kind === "keys" ? lineForKeys(input.keys, prompt()) : lineForSpeech(line.text, prompt());
  return (meant && cleanLine(meant)) || line;
}

function newText(input: Input, dialogue: Dialogue): string {
  if (input.kind === "words") return input.text;
  if (input.kind === "keys") return input.keys;

  // A typed star is not escaped, so only the length of what came before shows where a line starts.
  if (dialogue?.id === input.id) return input.text.slice(dialogue.length).replace(/^\*/, "");
  // Digits at the start of a dialogue are the end of the code that was dialled.
  return /^[\d*]*$/.test(input.text) ? "" : input.text.slice(input.text.lastIndexOf("*") + 1);
}
