import * as v from "valibot";
import { CountSchema } from "../count";
import { SaveSchema } from "../engine/save";
import { FORMAT } from "./migrations";

/** How much of a limit is used until `resetsAt`, and whether the player knows that it is all. */
const CounterSchema = v.object({ resetsAt: v.number(), used: CountSchema, warned: v.boolean() });
export type Counter = v.InferOutput<typeof CounterSchema>;

const UsageSchema = v.object({
  replies: CounterSchema,
  segments: CounterSchema,
  lines: CounterSchema,
  /** Until when the player counts as told that the deployment's budget is spent. */
  budgetWarnedUntil: v.number(),
});
export type Usage = v.InferOutput<typeof UsageSchema>;

const LoopSchema = v.object({ line: v.string(), repeats: CountSchema, run: CountSchema });
export type Loop = v.InferOutput<typeof LoopSchema>;

/** Everything that is known about a sender. This is the value in KV. */
export const SnapshotSchema = v.object({
  format: v.literal(FORMAT),
  revision: CountSchema,
  changedAt: v.number(),
  /** Null before the first line, and after FORGET ME. */
  save: v.nullable(SaveSchema),
  optedOut: v.boolean(),
  toldHowToOptOut: v.boolean(),
  usage: UsageSchema,
  loop: v.nullable(LoopSchema),
  /** The USSD dialogue under way, and how much of its accumulated input has been played. */
  dialogue: v.nullable(v.object({ id: v.string(), length: CountSchema })),
  /** Oldest first, as are the exchanges. */
  recentIds: v.array(v.string()),
  /**
   * The last few replies. They are seldom needed, so they stay as text that costs a turn little to
   * carry, and one that a later version cannot read does the save no harm.
   */
  exchanges: v.array(v.object({ id: v.nullable(v.string()), json: v.string() })),
});
export type Snapshot = v.InferOutput<typeof SnapshotSchema>;

const UNUSED: Counter = { resetsAt: 0, used: 0, warned: false };

export const EMPTY_SNAPSHOT: Snapshot = {
  format: FORMAT,
  revision: 0,
  changedAt: 0,
  save: null,
  optedOut: false,
  toldHowToOptOut: false,
  usage: { replies: UNUSED, segments: UNUSED, lines: UNUSED, budgetWarnedUntil: 0 },
  loop: null,
  dialogue: null,
  recentIds: [],
  exchanges: [],
};

/** Drops all that the player said or did. Ids stay, so that a redelivery brings nothing back. */
export function erased(snapshot: Snapshot): Snapshot {
  return { ...snapshot, save: null, loop: null, exchanges: [] };
}
