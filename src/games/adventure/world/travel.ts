import type { Entity } from "../story/entities";
import type { Way } from "../story/setting";
import { ARRIVE } from "../story/verbs";
import { holds, listedExits } from "./conditions";
import { exitsInBrief, the } from "./describe";
import { openFirst } from "./handling";
import { ruleAfter } from "./rules";
import { apply, fail, isOver, moveTo, succeed, type Turn } from "./turn";
import { currentRoom, entityOf, isCarried, opennessOf, type Scene, withRoom } from "./world";

const CLIMBABLE = /ladder|stair|step|rung|rope|slope|hill|tower/i;

export function go(turn: Turn, direction: string | undefined): boolean {
  const exit = currentRoom(turn).exits.find((way) => way.direction === direction);
  if (!exit) return noWay(turn);
  if (!exit.to || !turn.setting.rooms.has(exit.to) || !holds(turn, exit.if)) {
    return exit.else ? fail(turn, exit.else) : noWay(turn);
  }
  const door = entityOf(turn, exit.door);
  if (door && !openFirst(turn, door)) return false;
  succeed(turn, exit.say);
  moveTo(turn, exit.to);
  const arrival = ruleAfter(turn, { verb: ARRIVE, noun: exit.to });
  if (arrival) {
    apply(turn, arrival);
    turn.ruled = true;
  }
  return true;
}

function noWay(turn: Turn): false {
  return fail(turn, `No way there. ${exitsInBrief(turn)}`);
}

export function enter(turn: Turn, thing: Entity): boolean {
  const exit = currentRoom(turn).exits.find((way) => way.door === thing.id);
  if (exit) return turn.attempt({ verb: "go", noun: exit.direction });
  if (CLIMBABLE.test(thing.name)) return turn.attempt({ verb: "climb", noun: thing.id });
  return fail(turn, `You cannot enter ${the(thing)}. ${exitsInBrief(turn)}`);
}

export function climb(turn: Turn, thing: Entity): boolean {
  const exits = listedExits(turn);
  const exit =
    exits.find((way) => way.direction === "up") ?? exits.find((way) => way.direction === "down");
  if (exit && !thing.portable && CLIMBABLE.test([thing.name, ...thing.aliases].join())) {
    return turn.attempt({ verb: "go", noun: exit.direction });
  }
  return fail(turn, `You cannot climb ${the(thing)}. ${exitsInBrief(turn)}`);
}

/** Walks room by room, reporting only the last step, until it arrives or something happens. */
export function goTo(turn: Turn, target: string | undefined): boolean {
  if (target === turn.world.room) return succeed(turn, `You are there. ${exitsInBrief(turn)}`);
  const barred = listedExits(turn).filter((exit) => exit.to === target);
  const route = routeTo(turn, target) ?? firstStepOut(turn, target) ?? barred.slice(0, 1);
  if (route.length === 0) return fail(turn, `You know no open way there. ${exitsInBrief(turn)}`);
  const before = turn.parts;
  const origin = turn.world.room;
  for (const exit of route) {
    const from = currentRoom(turn);
    turn.parts = [...before];
    turn.ruled = false;
    const walked = turn.attempt({ verb: "go", noun: exit.direction });
    if (from.id !== origin && from.id === turn.world.room) {
      succeed(turn, `You got as far as ${from.name}.`);
    }
    if (!walked || turn.ruled || isOver(turn)) break;
  }
  return turn.world.room === target;
}

/** A player whom the story has carried off may have a room to cross before the way is known. */
function firstStepOut(scene: Scene, target: string | undefined): Way[] | undefined {
  const exit = currentRoom(scene).exits.find((way) => {
    if (!way.to || !isPassable(scene, way)) return false;
    return routeTo({ setting: scene.setting, world: withRoom(scene.world, way.to) }, target);
  });
  return exit && [exit];
}

/** The shortest way that is open now and passes only through rooms already visited. */
export function routeTo({ setting, world }: Scene, target: string | undefined): Way[] | undefined {
  const routes = new Map<string, Way[]>([[world.room, []]]);
  for (const [room, route] of routes) {
    if (room === target) return route;
    if (!world.visited.includes(room)) continue;
    const there = { setting, world: { ...world, room } };
    for (const exit of setting.rooms.get(room)?.exits ?? []) {
      if (exit.to && !routes.has(exit.to) && isPassable(there, exit)) {
        routes.set(exit.to, [...route, exit]);
      }
    }
  }
  return undefined;
}

export function isPassable(scene: Scene, exit: Way): boolean {
  if (!holds(scene, exit.if)) return false;
  if (!exit.door || opennessOf(scene, exit.door) !== "locked") return true;
  const key = entityOf(scene, exit.door)?.key;
  return key !== undefined && isCarried(scene, key);
}
