import {
  type Condition,
  type Facts,
  listOf,
  type Outcome,
  type Reply,
  type Text,
} from "../story/fields";
import type { Way } from "../story/setting";
import { currentRoom, isCarried, isInView, isShut, opennessOf, placeOf, type Scene } from "./world";

export function holds(scene: Scene, condition: Condition | undefined): boolean {
  if (!condition) return true;
  if (condition.at !== undefined && !isAt(scene, condition)) return false;
  if (!allAre(true, scene, condition)) return false;
  return !condition.not || (!isAt(scene, condition.not) && allAre(false, scene, condition.not));
}

function isAt({ world }: Scene, facts: Facts): boolean {
  return listOf(facts.at).includes(world.room);
}

function allAre(wanted: boolean, scene: Scene, facts: Facts): boolean {
  const { world } = scene;
  const each = (ids: string | string[] | undefined, test: (id: string) => boolean): boolean =>
    ids === undefined || listOf(ids).every((id) => test(id) === wanted);
  return (
    each(facts.flag, (flag) => world.flags.includes(flag)) &&
    each(facts.has, (id) => isCarried(scene, id)) &&
    each(facts.here, (id) => isInView(scene, id)) &&
    each(facts.open, (id) => !isShut(scene, id)) &&
    each(facts.locked, (id) => opennessOf(scene, id) === "locked") &&
    each(facts.visited, (id) => world.visited.includes(id)) &&
    each(facts.in && Object.keys(facts.in), (id) => placeOf(scene, id) === facts.in?.[id])
  );
}

export function textNow(scene: Scene, text: Text | undefined): string | undefined {
  return Array.isArray(text) ? text.find((variant) => holds(scene, variant.if))?.say : text;
}

export function outcomeNow(scene: Scene, reply: Reply | undefined): Outcome | undefined {
  if (typeof reply === "string") return { say: reply };
  return listOf(reply).find((outcome) => holds(scene, outcome.if));
}

/** An exit that the player is told of: open, or barred for a reason that can be given. */
export function isListed(scene: Scene, exit: Way): boolean {
  return exit.to !== undefined && (exit.else !== undefined || holds(scene, exit.if));
}

export function listedExits(scene: Scene): Way[] {
  return currentRoom(scene).exits.filter((exit) => isListed(scene, exit));
}
