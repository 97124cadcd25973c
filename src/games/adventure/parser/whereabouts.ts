import { sentence, the } from "../world/describe";
import { spell } from "../world/spelling";
import { isCarried } from "../world/world";
import { nearest } from "./directions";
import { matches } from "./names";
import { findThing } from "./nouns";
import { askForRest, type Reading, reply } from "./reading";
import type { Scope } from "./scope";

/** Answers "where is" from what the player has seen. */
export function readFind(scope: Scope, rest: string[]): Reading {
  const room = nearest(scope, matches(scope.rooms, rest));
  if (room) {
    const command = spell(scope.setting, { verb: "goto", noun: room.id }).replace("goto", "find");
    const advice = `Send ${command.replace("find", "go to").toUpperCase()}.`;
    return reply(command, room.id === scope.world.room ? "You are there." : advice);
  }
  const found = findThing(scope, rest, { verb: "find", before: "find" });
  if ("problem" in found) return found.problem;
  const [thing] = found.things;
  if (!thing) return askForRest("find");
  const text = isCarried(scope, thing.id)
    ? `You have ${the(thing)}.`
    : `${sentence(the(thing))} is here.`;
  return reply(spell(scope.setting, { verb: "find", noun: thing.id }), text);
}
