import type { Undo } from "./state";
import type { World } from "./world/world";

const MAX_STEPS = 10;

/** Older steps are forgotten beyond this much JSON, so that a save stays small. */
const MAX_CHARACTERS = 2000;

export function remember(history: Undo[], command: string, before: World, after: World): Undo[] {
  const now = new Map(Object.entries(after));
  const changed = Object.entries(before).filter(([key, value]) => value !== now.get(key));
  if (changed.length === 0) return history;
  const steps = [...history, { command, before: Object.fromEntries(changed) }].slice(-MAX_STEPS);
  let size = 0;
  const tooOld = steps.findLastIndex((step) => {
    size += JSON.stringify(step).length;
    return size > MAX_CHARACTERS;
  });
  return steps.slice(Math.min(tooOld + 1, steps.length - 1));
}
