import * as v from "valibot";
import { CountSchema } from "../count";
import { readKeyword } from "../engine/commands";
import { confirmsErasing, ERASE_QUESTION } from "../engine/erasing";
import { newSave, type Save } from "../engine/save";
import type { Fault } from "../storage/decode";
import { erased, type Snapshot } from "../storage/snapshot";
import { dayNumber, MINUTE } from "../time";
import { type Reply, replyFor } from "./exchange";
import { interpret, readInput } from "./input";
import { carrierKeyword } from "./keywords";
import { type Outcome, SILENCE } from "./message";
import { FAULT_NOTICES, WILL_BE_ERASED } from "./notices";
import { exchangeFor, type Occasion } from "./play";

// STOP and FORGET ME must work even while a save cannot be opened. They are noted beside it,
// as wishes, and granted as soon as it can be.

export const WishesSchema = v.object({
  key: v.string(),
  optedOut: v.nullable(v.boolean()),
  askedToErase: v.boolean(),
  erase: v.boolean(),
  /** When to try KV again without waiting for a message. */
  retryAt: v.nullable(v.number()),
  /** The limits' counters are in the save, so these bound the texts sent without it. */
  day: v.number(),
  texts: CountSchema,
  /** Of messages that made a wish, which a redelivery must not make again. */
  ids: v.array(v.string()),
});
export type Wishes = v.InferOutput<typeof WishesSchema>;

const WISH_RETRY = 5 * MINUTE;
const TEXTS_PER_DAY = 10;
const REMEMBERED_IDS = 20;

export function noWishes(key: string): Wishes {
  const nothing = { optedOut: null, askedToErase: false, erase: false, retryAt: null };
  return { key, ...nothing, day: 0, texts: 0, ids: [] };
}

/** A save that is out of reach is tried again. One that cannot be read waits for a message. */
export function postponed(wishes: Wishes, { fault }: Fault, now: number): Wishes {
  return { ...wishes, retryAt: fault === "unreachable" ? now + WISH_RETRY : null };
}

/** `blankSave` carries the question of FORGET ME for a player who has no save. */
export function grant(wishes: Wishes, stored: Snapshot, blankSave: () => Save): Snapshot {
  const { askedToErase } = wishes;
  const snapshot = wishes.erase ? erased(stored) : stored;
  const save = snapshot.save ?? (askedToErase ? blankSave() : null);
  return {
    ...snapshot,
    save: save && { ...save, askedToErase },
    optedOut: wishes.optedOut ?? snapshot.optedOut,
    recentIds: [...snapshot.recentIds, ...wishes.ids],
  };
}

export interface AnsweredWithoutSave {
  wishes: Wishes;
  outcome: Outcome;
}

/** Answers a message when the save cannot be opened. Nothing is played. */
export function answerWithoutSave(
  before: Wishes,
  fault: Fault,
  occasion: Occasion,
): AnsweredWithoutSave {
  const { message } = occasion;
  const optedOut = before.optedOut ?? fault.optedOut;
  const isText = message.channel === "text";
  if (message.id !== undefined && before.ids.includes(message.id)) {
    return { wishes: before, outcome: isText ? SILENCE : answerAgain(before, fault, occasion) };
  }

  const said = readInput(message.input, null).line;
  const line = said && before.askedToErase ? interpret(said, message, erasePrompt) : said;
  const heard = line ? { ...before, askedToErase: false } : before;
  const wish = (change: Partial<Wishes>): Wishes => ({
    ...heard,
    ...change,
    ids: [...before.ids, message.id ?? []].flat().slice(-REMEMBERED_IDS),
  });

  const keyword = carrierKeyword(message, line, optedOut);
  if (keyword === "stop") return { wishes: wish({ optedOut: true }), outcome: SILENCE };
  if (keyword === "start") {
    return rationed(wish({ optedOut: false }), FAULT_NOTICES[fault.fault], occasion);
  }
  if (isText && optedOut) return { wishes: before, outcome: SILENCE };

  if (line && before.askedToErase && confirmsErasing(line)) {
    return rationed(wish({ erase: true }), WILL_BE_ERASED, occasion);
  }
  if (line && readKeyword(line) === "forget me") {
    const question: Outcome = { kind: "reply", reply: eraseQuestion(occasion) };
    return rationed(wish({ askedToErase: true }), question, occasion);
  }
  return rationed(heard, FAULT_NOTICES[fault.fault], occasion);
}

function answerAgain(wishes: Wishes, { fault }: Fault, occasion: Occasion): Outcome {
  if (wishes.askedToErase) return { kind: "duplicate", reply: eraseQuestion(occasion) };
  return wishes.erase ? WILL_BE_ERASED : FAULT_NOTICES[fault];
}

function erasePrompt(): typeof ERASE_QUESTION.prompt {
  return ERASE_QUESTION.prompt;
}

function eraseQuestion(occasion: Occasion): Reply {
  const blank = newSave(occasion.seed(), occasion.now);
  const exchange = exchangeFor(blank, ERASE_QUESTION, "forget me", occasion);
  return replyFor(exchange, occasion.settings.SMS_SEGMENTS);
}

function rationed(wishes: Wishes, outcome: Outcome, occasion: Occasion): AnsweredWithoutSave {
  const { message, now } = occasion;
  if (message.channel !== "text") return { wishes, outcome };
  const day = dayNumber(now);
  const texts = day === wishes.day ? wishes.texts : 0;
  const mayText = texts < TEXTS_PER_DAY && message.budget !== "spent" && !message.answeredKeyword;
  if (!mayText) return { wishes, outcome: SILENCE };
  return { wishes: { ...wishes, day, texts: texts + 1 }, outcome };
}
