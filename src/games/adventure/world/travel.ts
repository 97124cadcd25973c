import type { Entity } from "../story/entities";
import type { IndexedExit } from "../story/story-index";
import { ARRIVE } from "../story/verbs";
import { holds, listedExits } from "./conditions";
import { exitsInBrief } from "./describe";
import { type ActionContext, apply, fail, isOver, moveTo, refuse, succeed, tell } from "./effects";
import { openFirst } from "./handling";
import { ruleAfter } from "./rules";
import { roomPhrase } from "./stock";
import { currentRoom, entityOf, isCarried, opennessOf, type Situation, withRoom } from "./world";

const CLIMBABLE = /ladder|stair|step|rung|rope|slope|hill|tower/i;

export function go(context: ActionContext, direction: string | undefined): boolean {
  const exit = currentRoom(context).exits.find((way) => way.direction === direction);
  if (!exit) return noWay(context);
  if (!exit.to || !context.storyIndex.rooms.has(exit.to) || !holds(context, exit.if)) {
    return exit.else ? refuse(context, exit.else) : noWay(context);
  }
  const door = entityOf(context, exit.door);
  if (door && !openFirst(context, door)) return false;
  tell(context, exit.say);
  moveTo(context, exit.to);
  const arrival = ruleAfter(context, { verb: ARRIVE, noun: exit.to });
  if (arrival) {
    apply(context, arrival);
    context.ruled = true;
  }
  return true;
}

function noWay(context: ActionContext): false {
  return fail(context, "rooms.no-way", { exits: exitsInBrief(context) });
}

export function enter(context: ActionContext, thing: Entity): boolean {
  const exit = currentRoom(context).exits.find((way) => way.door === thing.id);
  if (exit) return context.attempt({ verb: "go", noun: exit.direction });
  if (CLIMBABLE.test(thing.name)) return context.attempt({ verb: "climb", noun: thing.id });
  return fail(context, "rooms.cannot-enter", { thing, exits: exitsInBrief(context) });
}

export function climb(context: ActionContext, thing: Entity): boolean {
  const exits = listedExits(context);
  const exit =
    exits.find((way) => way.direction === "up") ?? exits.find((way) => way.direction === "down");
  if (exit && !thing.portable && CLIMBABLE.test([thing.name, ...thing.aliases].join())) {
    return context.attempt({ verb: "go", noun: exit.direction });
  }
  return fail(context, "rooms.cannot-climb", { thing, exits: exitsInBrief(context) });
}

/** Walks room by room, reporting only the last step, until it arrives or something happens. */
export function goTo(context: ActionContext, target: string | undefined): boolean {
  if (target === context.world.room)
    return succeed(context, "rooms.already-there", { exits: exitsInBrief(context) });
  const barred = listedExits(context).filter((exit) => exit.to === target);
  const known = routeTo(context, target);
  const route = known ?? firstStepOut(context, target) ?? barred.slice(0, 1);
  if (route.length === 0) return fail(context, "rooms.no-route", { exits: exitsInBrief(context) });
  const before = context.parts;
  const origin = context.world.room;
  for (const exit of route) {
    const from = currentRoom(context);
    context.parts = [...before];
    context.ruled = false;
    const walked = context.attempt({ verb: "go", noun: exit.direction });
    if (from.id !== origin && from.id === context.world.room) {
      succeed(context, "rooms.stopped", { room: roomPhrase(context, from) });
    }
    if (!walked || context.ruled || isOver(context)) break;
  }
  // From a room just discovered, the rest of the way may be known.
  const goesOn = !known && context.world.room !== origin && !context.ruled;
  if (goesOn && context.world.room !== target && !isOver(context)) return goTo(context, target);
  return context.world.room === target;
}

/** A player whom the story has carried off may have a room to cross before the way is known. */
function firstStepOut(situation: Situation, target: string | undefined): IndexedExit[] | undefined {
  const exit = currentRoom(situation).exits.find((way) => {
    if (!way.to || !isPassable(situation, way)) return false;
    return routeTo(
      { storyIndex: situation.storyIndex, world: withRoom(situation.world, way.to) },
      target,
    );
  });
  return exit && [exit];
}

/** The shortest way that is open now and passes only through rooms already visited. */
export function routeTo(
  { storyIndex, world }: Situation,
  target: string | undefined,
): IndexedExit[] | undefined {
  const routes = new Map<string, IndexedExit[]>([[world.room, []]]);
  for (const [room, route] of routes) {
    if (room === target) return route;
    if (!world.visited.includes(room)) continue;
    const there = { storyIndex, world: { ...world, room } };
    for (const exit of storyIndex.rooms.get(room)?.exits ?? []) {
      if (exit.to && !routes.has(exit.to) && isPassable(there, exit)) {
        routes.set(exit.to, [...route, exit]);
      }
    }
  }
  return undefined;
}

export function isPassable(situation: Situation, exit: IndexedExit): boolean {
  if (!holds(situation, exit.if)) return false;
  if (!exit.door || opennessOf(situation, exit.door) !== "locked") return true;
  const key = entityOf(situation, exit.door)?.key;
  return key !== undefined && isCarried(situation, key);
}
