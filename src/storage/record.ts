import * as v from "valibot";
import { CountSchema } from "../count";
import { DAY, HOUR, MINUTE, nextMidnight, SECOND } from "../time";
import { type Fault, openSnapshot } from "./decode";
import type { Snapshot } from "./snapshot";

/** Far longer than KV's caches last, so that the next load cannot be stale. */
const IDLE_BEFORE_LETTING_GO = 3 * DAY;

const FIRST_BACK_OFF = 5 * SECOND;

const CopyingSchema = v.object({
  key: v.string(),
  copiedRevision: CountSchema,
  /** KV is left alone until then. */
  notBefore: v.number(),
  failures: CountSchema,
});

/** The working copy that a sender's object holds, and how far KV has caught up with it. */
export type PlayerRecord = v.InferOutput<typeof CopyingSchema> & { snapshot: Snapshot };

const HoldsSnapshotSchema = v.object({ snapshot: v.unknown() });

export function openRecord(stored: unknown): PlayerRecord | Fault {
  const opened = openSnapshot(v.is(HoldsSnapshotSchema, stored) ? stored.snapshot : undefined);
  if ("fault" in opened) return opened;
  const copying = v.safeParse(CopyingSchema, stored);
  if (!copying.success) return { fault: "damaged", optedOut: opened.snapshot.optedOut };
  return { ...copying.output, snapshot: opened.snapshot };
}

export function needsCopying(record: PlayerRecord): boolean {
  return record.copiedRevision !== record.snapshot.revision;
}

/** When the record next needs attention: to be copied, or else to be let go. */
export function dueAt(record: PlayerRecord): number {
  // Idleness counts from the copy, which may have come days after the move.
  return record.notBefore + (needsCopying(record) ? 0 : IDLE_BEFORE_LETTING_GO);
}

export function backedOff(
  record: PlayerRecord,
  error: unknown,
  { triedAt, now }: { triedAt: number; now: number },
  syncInterval: number,
): PlayerRecord {
  const isDailyLimit = error instanceof Error && /limit exceeded for the day/i.test(error.message);
  // A put that failed may still have landed, so it counts against the interval.
  const wait = Math.max(syncInterval, Math.min(FIRST_BACK_OFF * 2 ** record.failures, HOUR));
  const notBefore = isDailyLimit ? nextMidnight(triedAt) + MINUTE : now + wait;
  return { ...record, notBefore, failures: record.failures + 1 };
}
