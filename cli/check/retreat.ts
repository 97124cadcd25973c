import { type Condition, listOf } from "../../src/games/adventure/story/fields";
import type { Way } from "../../src/games/adventure/story/setting";
import { holds } from "../../src/games/adventure/world/conditions";
import { triggersOn } from "../../src/games/adventure/world/rules";
import { opennessOf, type Scene } from "../../src/games/adventure/world/world";
import type { Relevance } from "./relevance";

/**
 * Whether the player can walk back to a room now and for ever after, whatever they carry.
 * If so, nothing dropped there is lost, and the search need not try dropping it.
 */
export function canAlwaysReturn(scene: Scene, target: string, relevance: Relevance): boolean {
  const reached = new Set([scene.world.room]);
  for (const room of reached) {
    for (const exit of scene.setting.rooms.get(room)?.exits ?? []) {
      if (!exit.to || !staysOpen(scene, room, exit, relevance)) continue;
      if (exit.to === target) return true;
      reached.add(exit.to);
    }
  }
  return false;
}

function staysOpen(scene: Scene, room: string, exit: Way, relevance: Relevance): boolean {
  const { door } = exit;
  if (door && (opennessOf(scene, door) === "locked" || relevance.lockedByRules.has(door))) {
    return false;
  }
  const rules = triggersOn(scene, { verb: "go", noun: exit.direction }).map(({ rule }) => rule);
  return (
    staysTrue(scene, exit.if ?? {}, relevance) &&
    rules.every((rule) => rule.after || staysFalse(scene, room, rule.if ?? {}, relevance))
  );
}

function staysTrue(scene: Scene, condition: Condition, { clearedFlags }: Relevance): boolean {
  return (
    Object.keys(condition).every((key) => key === "flag" || key === "visited") &&
    !listOf(condition.flag).some((flag) => clearedFlags.has(flag)) &&
    holds(scene, condition)
  );
}

function staysFalse(
  { setting, world }: Scene,
  room: string,
  { at, here, not }: Condition,
  { clearedFlags, movedByRules }: Relevance,
): boolean {
  const staysElsewhere = (id: string): boolean => {
    const entity = setting.entities.get(id);
    return entity?.kind === "person" && entity.home !== room && !movedByRules.has(id);
  };
  return (
    listOf(here).some(staysElsewhere) ||
    (at !== undefined && !listOf(at).includes(room)) ||
    listOf(not?.flag).some((flag) => world.flags.includes(flag) && !clearedFlags.has(flag)) ||
    listOf(not?.visited).some((visited) => world.visited.includes(visited))
  );
}
