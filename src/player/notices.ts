import { MAX_LINE_LENGTH } from "../engine/line";
import type { Fault } from "../storage/decode";
import type { Outcome } from "./message";

// Each of these fits one SMS segment and one USSD screen.

export const HOW_TO_OPT_OUT = "Text STOP to opt out.";

export const OPTED_OUT: Outcome = {
  kind: "notice",
  status: 200,
  text: "You have opted out and will get no more texts. Your game is saved: text START to go on.",
};

export const TOO_LONG: Outcome = {
  kind: "notice",
  status: 413,
  text: `That line is over ${MAX_LINE_LENGTH} characters, so it was not played.`,
};

export const TOO_FAST = "Too many lines in one minute: wait a moment, then send that one again.";
export const ENOUGH_FOR_TODAY =
  "That is all your texts for today; your game is saved for tomorrow.";
export const CLOSED_FOR_TODAY = "The line is closed for today; your game is saved for tomorrow.";

export const STORAGE_TROUBLE: Outcome = {
  kind: "notice",
  status: 503,
  text: "Storage is not answering, but your game is safe: please try again in a minute.",
};

export const FAULT_NOTICES: Record<Fault["fault"], Outcome> = {
  unreachable: STORAGE_TROUBLE,
  damaged: {
    kind: "notice",
    status: 503,
    text: "Your save is damaged and has been left as it is; FORGET ME erases it and starts afresh.",
  },
  newer: {
    kind: "notice",
    status: 503,
    text: "Your save is from a newer version and has been left as it is; try later, or FORGET ME erases it and starts afresh.",
  },
};

export const WILL_BE_ERASED: Outcome = {
  kind: "notice",
  status: 200,
  text: "Storage is not answering; your games will be erased as soon as it is back.",
};
