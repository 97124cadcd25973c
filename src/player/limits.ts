import type { Settings } from "../settings";
import type { Counter, Usage } from "../storage/snapshot";
import { MINUTE, nextMidnight, SECOND } from "../time";
import { type Message, type Outcome, SILENCE } from "./message";
import { CLOSED_FOR_TODAY, ENOUGH_FOR_TODAY, STORAGE_TROUBLE, TOO_FAST } from "./notices";

export interface Refusal {
  usage: Usage;
  outcome: Outcome;
}

/** Refuses a message that is past a limit. A texter is told once, since telling costs a segment. */
export function checkLimits(
  usage: Usage,
  message: Message,
  settings: Settings,
  now: number,
): Refusal | undefined {
  if (!settings.RATE_LIMITS) return undefined;
  if (message.channel !== "text") {
    if (!isFull(usage.lines, settings.LINES_PER_MINUTE, now)) return undefined;
    return { usage, outcome: slowDown(TOO_FAST, usage.lines.resetsAt, now) };
  }
  if (message.budget !== undefined && message.budget !== "open") {
    return refuseForBudget(usage, message, now);
  }
  if (isFull(usage.segments, settings.SEGMENTS_PER_DAY, now)) {
    return warnOnce(usage, "segments", ENOUGH_FOR_TODAY, now);
  }
  if (isFull(usage.replies, settings.REPLIES_PER_MINUTE, now)) {
    return warnOnce(usage, "replies", TOO_FAST, now);
  }
  return undefined;
}

/** STOP and START are answered however fast they come, but never past a day's limits. */
export function canAffordText(
  usage: Usage,
  { budget = "open" }: Message,
  settings: Settings,
  now: number,
): boolean {
  if (!settings.RATE_LIMITS) return true;
  return budget === "open" && !isFull(usage.segments, settings.SEGMENTS_PER_DAY, now);
}

export function countText(usage: Usage, segments: number, now: number): Usage {
  return {
    ...usage,
    replies: add(usage.replies, 1, now, now + MINUTE),
    segments: add(usage.segments, segments, now, nextMidnight(now)),
  };
}

export function countLine(usage: Usage, now: number): Usage {
  return { ...usage, lines: add(usage.lines, 1, now, now + MINUTE) };
}

function isFull(counter: Counter, limit: number, now: number): boolean {
  return now < counter.resetsAt && counter.used >= limit;
}

function add(counter: Counter, amount: number, now: number, nextReset: number): Counter {
  if (now < counter.resetsAt) return { ...counter, used: counter.used + amount };
  return { resetsAt: nextReset, used: amount, warned: false };
}

function warnOnce(usage: Usage, name: "replies" | "segments", text: string, now: number): Refusal {
  const counter = usage[name];
  if (counter.warned) return { usage, outcome: SILENCE };
  return {
    usage: { ...usage, [name]: { ...counter, warned: true } },
    outcome: slowDown(text, counter.resetsAt, now),
  };
}

function refuseForBudget(usage: Usage, { budget }: Message, now: number): Refusal {
  if (budget === "spent" || now < usage.budgetWarnedUntil) return { usage, outcome: SILENCE };
  const midnight = nextMidnight(now);
  return {
    usage: { ...usage, budgetWarnedUntil: midnight },
    outcome: budget === "unknown" ? STORAGE_TROUBLE : slowDown(CLOSED_FOR_TODAY, midnight, now),
  };
}

function slowDown(text: string, until: number, now: number): Outcome {
  return { kind: "notice", text, status: 429, retryAfter: Math.ceil((until - now) / SECOND) };
}
