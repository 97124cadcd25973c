import { speechHints } from "../../render/hearing";
import { takesTwoKeys } from "../../render/keypad";
import { spokenParts, spokenPrompt } from "../../render/speech";
import type { Screen } from "../../screen";
import { notesPath } from "../notes";
import { element, twiml, type Xml } from "./twiml";

const SECONDS_TO_THINK = 8;
const MAX_HINT_LENGTH = 100;

/** Some voices take at most 3,000 characters at a time. */
const SAYABLE = /\S.{0,2498}(?=\s|$)|\S{2500}/gs;

/** Reads a screen and listens. All of it is inside the Gather, so the caller can interrupt. */
export function ask(
  preface: string,
  { parts, prompt }: Screen,
  { base, action }: { base: string; action: string },
): Response {
  const hints = speechHints(prompt).map((hint) =>
    hint.replaceAll(",", "").slice(0, MAX_HINT_LENGTH),
  );
  const listening = {
    input: "dtmf speech",
    action,
    method: "POST",
    actionOnEmptyResult: "true",
    numDigits: takesTwoKeys(prompt) ? 2 : 1,
    timeout: SECONDS_TO_THINK,
    speechTimeout: "auto",
    // The filter turns innocent words into stars.
    profanityFilter: "false",
    hints: hints.join(", "),
  };
  const sounds = parts
    .filter((part) => part.kind === "notes")
    .map((notes) => element("Play", {}, base + notesPath(notes)));
  const verbs = [
    ...say(preface),
    ...say(spokenParts(parts)),
    ...sounds,
    ...say(spokenPrompt(prompt)),
  ];
  return twiml(element("Gather", listening, ...verbs));
}

export function sayGoodbye(reason: string): Response {
  return twiml(...say(`${reason} Goodbye.`), element("Hangup", {}));
}

function say(text: string): Xml[] {
  return (text.match(SAYABLE) ?? []).map((piece) => element("Say", {}, piece));
}
