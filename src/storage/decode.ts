import * as v from "valibot";
import { parseJson } from "../json";
import { FORMAT, migrate } from "./migrations";
import { type Snapshot, SnapshotSchema } from "./snapshot";

/** A save that cannot be opened. Its opt-out still holds, if that much can be read. */
export interface Fault {
  fault: "unreachable" | "damaged" | "newer";
  optedOut: boolean;
}

export type Opened = { snapshot: Snapshot } | Fault;

const VersionedSchema = v.looseObject({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const OptedOutSchema = v.object({ optedOut: v.literal(true) });

export function decodeSnapshot(text: string): Opened {
  return openSnapshot(parseJson(text));
}

export function openSnapshot(stored: unknown): Opened {
  const optedOut = v.is(OptedOutSchema, stored);
  if (!v.is(VersionedSchema, stored)) return { fault: "damaged", optedOut };
  if (stored.format > FORMAT) return { fault: "newer", optedOut };

  const result = v.safeParse(SnapshotSchema, migrate(stored), { abortEarly: true });
  return result.success ? { snapshot: result.output } : { fault: "damaged", optedOut };
}
