// What the three games do with a wording's lists.
import type { LineId } from "../lang/packs";
import type { Wording } from "../lang/wording";
import { aside, type Part, type Phrase } from "../screen";
import type { GameContext } from "./game";

/** One of a list's jokes, if any is left. None is told twice in a sitting. */
export function joke(id: LineId, { dice, wording }: GameContext): Part[] {
  const text = wording.pick(id, (jokes) => dice.drawOncePerSitting(id, jokes) ?? "");
  return text ? [aside(text)] : [];
}

/** A list's first joke, for a screen that must be the same each time it is shown. */
export function fixedJoke(id: LineId, wording: Wording): Part[] {
  const text = lineAt(id, 0, wording);
  return text ? [aside(text)] : [];
}

/** The line at a place in a list, or the last if the list is too short. Empty if it has none. */
export function lineAt(id: LineId, index: number, wording: Wording): Phrase {
  return wording.pick(id, (lines) => lines[index] ?? lines.at(-1) ?? "") ?? "";
}
