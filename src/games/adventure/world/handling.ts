import type { Entity } from "../story/entities";
import { PLAYER } from "../story/schema";
import { textNow } from "./conditions";
import { describeContents, exitsInBrief, sentence, the } from "./describe";
import { fail, implicitly, succeed, type Turn } from "./turn";
import {
  entityOf,
  holdersOf,
  isCarried,
  isShut,
  opennessOf,
  ownerOf,
  placeOf,
  withOpenness,
  withPlace,
} from "./world";

// What the verbs for things do when no rule replaces them.

export function examine(turn: Turn, thing: Entity): boolean {
  const description = textNow(turn, thing.description ?? thing.text);
  const shut = isShut(turn, thing.id) ? `It is ${opennessOf(turn, thing.id)}.` : undefined;
  const more = shut ?? describeContents(turn, thing);
  if (!description && !more) return succeed(turn, `Nothing odd about ${the(thing)}.`);
  return succeed(turn, [description, more].filter(Boolean).join(" "));
}

export function read(turn: Turn, thing: Entity): boolean {
  const text = textNow(turn, thing.text);
  return text ? succeed(turn, text) : turn.attempt({ verb: "examine", noun: thing.id });
}

export function search(turn: Turn, thing: Entity): boolean {
  if (!thing.container) return turn.attempt({ verb: "examine", noun: thing.id });
  if (isShut(turn, thing.id)) return turn.attempt({ verb: "open", noun: thing.id });
  return succeed(turn, describeContents(turn, thing) ?? "It is empty.");
}

export function take(turn: Turn, thing: Entity): boolean {
  if (placeOf(turn, thing.id) === PLAYER) return fail(turn, `You already have ${the(thing)}.`);
  if (thing.kind === "person") return fail(turn, `${sentence(the(thing))} would rather stay.`);
  if (!thing.portable) return fail(turn, thing.refusal ?? `You cannot carry ${the(thing)}.`);
  const owner = ownerOf(turn, thing.id);
  if (owner) return fail(turn, `${sentence(the(owner))} has it. Try asking.`);
  turn.world = withPlace(turn, thing.id, PLAYER);
  return succeed(turn, `Taken: ${thing.name}.`);
}

export function drop(turn: Turn, thing: Entity): boolean {
  if (!isCarried(turn, thing.id)) return fail(turn, `You do not have ${the(thing)}.`);
  turn.world = withPlace(turn, thing.id, turn.world.room);
  return succeed(turn, `Dropped: ${thing.name}.`);
}

export function put(turn: Turn, thing: Entity, holder: Entity | undefined): boolean {
  if (!isCarried(turn, thing.id)) return fail(turn, `You do not have ${the(thing)}.`);
  if (!holder) {
    turn.incomplete = true;
    return false;
  }
  if (holder.kind === "person") {
    return turn.attempt({ verb: "give", noun: thing.id, second: holder.id });
  }
  const inItself = holder === thing || holdersOf(turn, holder.id).includes(thing.id);
  if (!holder.container || inItself || ownerOf(turn, holder.id)) {
    return fail(turn, `${sentence(the(thing))} will not go there.`);
  }
  if (!openFirst(turn, holder)) return false;
  turn.world = withPlace(turn, thing.id, holder.id);
  return succeed(turn, "Done.");
}

export function openFirst(turn: Turn, thing: Entity): boolean {
  if (!isShut(turn, thing.id)) return true;
  const verb = opennessOf(turn, thing.id) === "locked" ? "unlocking" : "opening";
  const opened = implicitly(turn, { verb: "open", noun: thing.id }, `${verb} ${the(thing)}`);
  return opened && !isShut(turn, thing.id);
}

export function open(turn: Turn, thing: Entity, tool: Entity | undefined): boolean {
  const openness = opennessOf(turn, thing.id);
  if (!openness) {
    if (thing.container) return search(turn, thing);
    if (/\bdoors?$/.test(thing.name))
      return fail(turn, `Just say which way. ${exitsInBrief(turn)}`);
    return fail(turn, `${sentence(the(thing))} is not for opening.`);
  }
  if (openness === "open") return fail(turn, "It is already open.");
  if (openness === "locked") {
    const unlock = { verb: "unlock", noun: thing.id, second: tool?.id };
    if (!implicitly(turn, unlock, `unlocking ${the(thing)}`)) return false;
    if (opennessOf(turn, thing.id) !== "closed") return !isShut(turn, thing.id);
  }
  turn.world = withOpenness(turn, thing.id, "open");
  const contents = thing.container ? (describeContents(turn, thing) ?? "It is empty.") : "";
  return succeed(turn, `Opened. ${contents}`.trim());
}

export function close(turn: Turn, thing: Entity): boolean {
  if (!opennessOf(turn, thing.id)) return fail(turn, `You cannot close ${the(thing)}.`);
  if (isShut(turn, thing.id)) return fail(turn, "It is already closed.");
  turn.world = withOpenness(turn, thing.id, "closed");
  return succeed(turn, "Closed.");
}

export function unlock(turn: Turn, thing: Entity, tool: Entity | undefined): boolean {
  if (opennessOf(turn, thing.id) !== "locked") return fail(turn, "It is not locked.");
  const key = tool ?? keyAtHand(turn, thing);
  if (!key) return fail(turn, `${sentence(the(thing))} is locked.`);
  if (!tool) return turn.attempt({ verb: "unlock", noun: thing.id, second: key.id });
  if (!fits(turn, key, thing)) return false;
  turn.world = withOpenness(turn, thing.id, "closed");
  return succeed(turn, `Unlocked with ${the(key)}.`);
}

export function lock(turn: Turn, thing: Entity, tool: Entity | undefined): boolean {
  if (opennessOf(turn, thing.id) === "locked") return fail(turn, "It is already locked.");
  const key = tool ?? keyAtHand(turn, thing);
  if (!key) return fail(turn, "You have nothing to lock it with.");
  if (!fits(turn, key, thing)) return false;
  if (holdersOf(turn, key.id).includes(thing.id)) return fail(turn, "Not with the key inside.");
  turn.world = withOpenness(turn, thing.id, "locked");
  return succeed(turn, "Locked.");
}

function keyAtHand(turn: Turn, thing: Entity): Entity | undefined {
  const key = entityOf(turn, thing.key);
  return key && isCarried(turn, key.id) ? key : undefined;
}

function fits(turn: Turn, key: Entity, thing: Entity): boolean {
  if (!isCarried(turn, key.id)) return fail(turn, `You do not have ${the(key)}.`);
  return key.id === thing.key || fail(turn, `${sentence(the(key))} does not fit.`);
}
