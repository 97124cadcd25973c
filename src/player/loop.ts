import type { Settings } from "../settings";
import type { Loop } from "../storage/snapshot";

const REMEMBERED_LENGTH = 64;

/** A machine may vary its words, or hit on a command. It gets this many times the patience. */
const PATIENCE_FOR_ANY_RUN = 4;

/** `repeats` counts one line that is not understood; `run`, any that repeat or make no sense. */
export function followLoop(loop: Loop | null, text: string, command: string | null): Loop {
  // The adventure has a polite answer to "I'm busy", but that makes it no command.
  const understood = command !== null && command !== "chatter";
  const line = text.slice(0, REMEMBERED_LENGTH);
  const isRepeat = line === loop?.line;
  const repeats = isRepeat ? loop.repeats + 1 : 1;
  return {
    line,
    repeats: understood ? 0 : repeats,
    run: understood && !isRepeat ? 0 : (loop?.run ?? 0) + 1,
  };
}

/** Whether the other end is taken for an auto-responder, which would answer every reply. */
export function isLooping({ repeats, run }: Loop, settings: Settings): boolean {
  if (repeats > settings.LOOP_LIMIT) return true;
  return settings.RATE_LIMITS && run > settings.LOOP_LIMIT * PATIENCE_FOR_ANY_RUN;
}
