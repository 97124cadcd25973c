import type { Entity } from "../story/entities";
import type { IndexedExit } from "../story/story-index";
import { ARRIVE } from "../story/verbs";
import { holds, isListed, listedExits } from "./conditions";
import { exitsInBrief } from "./describe";
import { type ActionContext, apply, fail, isOver, moveTo, refuse, succeed, tell } from "./effects";
import { openFirst } from "./handling";
import { ruleAfter } from "./rules";
import { roomPhrase } from "./stock";
import { currentRoom, entityOf, isCarried, opennessOf, type Situation } from "./world";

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

/**
 * Walks room by room until it arrives or something happens. Of the rooms on the way, only new ones
 * are described. Where no way is open, it goes as far as whatever bars the shortest.
 */
export function goTo(context: ActionContext, target: string | undefined): boolean {
  if (target === context.world.room)
    return succeed(context, "rooms.already-there", { exits: exitsInBrief(context) });
  const route =
    routeTo(context, target) ??
    routeTo(context, target, isPassable) ??
    routeTo(context, target, isListed);
  if (!route) return fail(context, "rooms.no-route", { exits: exitsInBrief(context) });
  const { room: origin, visited } = context.world;
  let kept = context.parts;
  for (const exit of route) {
    const from = currentRoom(context);
    const isNew = !visited.includes(from.id);
    if (isNew) kept = context.parts;
    context.parts = [...kept];
    context.ruled = false;
    const walked = context.attempt({ verb: "go", noun: exit.direction });
    if (from.id !== origin && from.id === context.world.room && !isNew) {
      succeed(context, "rooms.stopped", { room: roomPhrase(context, from) });
    }
    if (!walked || context.ruled || isOver(context)) break;
  }
  return context.world.room === target;
}

function isKnownAndOpen(situation: Situation, exit: IndexedExit): boolean {
  return situation.world.visited.includes(situation.world.room) && isPassable(situation, exit);
}

/** The shortest way by exits that pass the test: by default, the open ones of rooms already visited. */
export function routeTo(
  { storyIndex, world }: Situation,
  target: string | undefined,
  mayUse = isKnownAndOpen,
): IndexedExit[] | undefined {
  const routes = new Map<string, IndexedExit[]>([[world.room, []]]);
  for (const [room, route] of routes) {
    if (room === target) return route;
    const there = { storyIndex, world: { ...world, room } };
    for (const exit of storyIndex.rooms.get(room)?.exits ?? []) {
      if (exit.to && !routes.has(exit.to) && mayUse(there, exit)) {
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
