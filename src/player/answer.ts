import { ERASED } from "../engine/erasing";
import type { Line } from "../games/game";
import { countSegments } from "../render/gsm";
import { prefaced } from "../screen";
import type { Snapshot } from "../storage/snapshot";
import { recallExchange, rememberExchange, rememberId, replyFor } from "./exchange";
import { followDialogue, readInput } from "./input";
import { carrierKeyword } from "./keywords";
import { canAffordText, checkLimits, countLine, countText } from "./limits";
import { followLoop, isLooping } from "./loop";
import { type CarrierKeyword, type Outcome, SILENCE, textOf } from "./message";
import { OPTED_OUT, TOO_LONG } from "./notices";
import { type Occasion, type Played, play } from "./play";

export interface Answered {
  /** The very same object if there is nothing to store. */
  snapshot: Snapshot;
  outcome: Outcome;
}

/** Decides what one message does. It is pure: the caller stores the snapshot, or nothing at all. */
export function answer(snapshot: Snapshot, occasion: Occasion): Answered {
  const { message, settings, now } = occasion;
  if (message.id !== undefined && snapshot.recentIds.includes(message.id)) {
    return { snapshot, outcome: answerDuplicate(snapshot, occasion) };
  }

  const { line, isTooLong } = readInput(message.input, snapshot.dialogue);
  const keyword = carrierKeyword(message, line, snapshot.optedOut);
  if (keyword) return answerKeyword(snapshot, keyword, occasion);
  if (message.channel === "text" && snapshot.optedOut) return { snapshot, outcome: SILENCE };

  if (message.channel === "open" && line === null) {
    if (isTooLong) return { snapshot, outcome: TOO_LONG };
    const { exchange } = play(snapshot, null, occasion);
    return {
      snapshot,
      outcome: { kind: "reply", reply: replyFor(exchange, settings.SMS_SEGMENTS) },
    };
  }

  const refusal = checkLimits(snapshot.usage, message, settings, now);
  if (refusal) {
    const { usage, outcome } = refusal;
    return { snapshot: usage === snapshot.usage ? snapshot : { ...snapshot, usage }, outcome };
  }
  if (isTooLong) return settle(snapshot, TOO_LONG, occasion);
  return answerLine(snapshot, line, occasion);
}

/** Tells a player whose save could not be opened that it has been erased. */
export function answerErased(blank: Snapshot, occasion: Occasion): Answered {
  const { snapshot, exchange } = play(blank, null, occasion);
  const screen = prefaced([ERASED], exchange.screen);
  return send({ snapshot, exchange: { ...exchange, screen, command: "erase" } }, occasion);
}

function answerLine(before: Snapshot, line: Line | null, occasion: Occasion): Answered {
  const { snapshot, exchange } = play(before, line, occasion);
  if (occasion.message.channel !== "text") return send({ snapshot, exchange }, occasion);

  const loop = followLoop(before.loop, line?.text ?? "", exchange.command);
  if (isLooping(loop, occasion.settings)) return { snapshot: before, outcome: SILENCE };
  return send({ snapshot: { ...snapshot, loop }, exchange }, occasion);
}

function answerDuplicate(snapshot: Snapshot, occasion: Occasion): Outcome {
  const { message, settings } = occasion;
  const first = recallExchange(snapshot, message.id);
  if (message.channel === "text") {
    const mayText = !snapshot.optedOut && !message.returnAddress && message.budget !== "spent";
    if (!first || !mayText) return SILENCE;
  }
  const exchange = first ?? play(snapshot, null, occasion).exchange;
  return { kind: "duplicate", reply: replyFor(exchange, settings.SMS_SEGMENTS) };
}

function answerKeyword(before: Snapshot, keyword: CarrierKeyword, occasion: Occasion): Answered {
  const { message, settings, now } = occasion;
  const snapshot = {
    ...before,
    optedOut: keyword === "help" ? before.optedOut : keyword === "stop",
    // Any line but ERASE calls off FORGET ME.
    save: before.save && { ...before.save, askedToErase: false },
  };
  const mayText = !message.answeredKeyword && canAffordText(before.usage, message, settings, now);

  if (mayText && keyword === "start") {
    const refusal = !before.optedOut && checkLimits(before.usage, message, settings, now);
    if (!refusal) return send(play(snapshot, null, occasion), occasion);
  }
  const confirms = mayText && message.confirmsOptOut && snapshot.optedOut && !before.optedOut;
  return settle(snapshot, confirms ? OPTED_OUT : SILENCE, occasion);
}

function send({ snapshot, exchange }: Played, occasion: Occasion): Answered {
  const reply = replyFor(exchange, occasion.settings.SMS_SEGMENTS);
  return settle(
    rememberExchange(snapshot, exchange, occasion.message.id),
    { kind: "reply", reply },
    occasion,
  );
}

/** Marks the message as dealt with, and counts its answer against the limits. */
function settle(before: Snapshot, outcome: Outcome, { message, now }: Occasion): Answered {
  const snapshot = rememberId(before, message.id);
  if (outcome.kind === "silence") return { snapshot, outcome };
  const usage =
    message.channel === "text"
      ? countText(snapshot.usage, countSegments(textOf(outcome)), now)
      : countLine(snapshot.usage, now);
  const dialogue = followDialogue(message.input, snapshot.dialogue);
  return { snapshot: { ...snapshot, usage, dialogue }, outcome };
}
