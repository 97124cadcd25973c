import { aside, type Part, prose } from "../../../screen";
import type { Openness } from "../story/entities";
import { listOf, type Outcome } from "../story/fields";
import { PLAYER } from "../story/schema";
import { own } from "../story/setting";
import type { Action } from "../story/verbs";
import { describeEnding, describeRoom } from "./describe";
import { including, opennessOf, type Scene, withOpenness, withPlace, withRoom } from "./world";

/** The working copy of one action. Its world is replaced, never changed. */
export interface Turn extends Scene {
  parts: Part[];
  /** The id of an encounter to start. */
  encounter?: string;
  /** A rule has had its say, so a journey of several rooms goes no further. */
  ruled?: boolean;
  /** The action lacks a second thing, which the player should be asked for. */
  incomplete?: boolean;
  /** Does another action as part of this one, rules and all. */
  attempt(action: Action): boolean;
}

export function succeed(turn: Turn, text: string | undefined): true {
  if (text) turn.parts.push(prose(text));
  return true;
}

export function fail(turn: Turn, text: string): false {
  turn.parts.push(prose(text));
  return false;
}

export function isOver(turn: Turn): boolean {
  return turn.encounter !== undefined || turn.world.ending !== null;
}

/** Does a step that the player left out, and notes it in place of the usual report. */
export function implicitly(turn: Turn, action: Action, note: string): boolean {
  const { parts, ruled } = turn;
  turn.parts = [];
  turn.ruled = false;
  const worked = turn.attempt(action);
  if (worked) parts.push(prose(`(${note})`));
  if (!worked || turn.ruled) parts.push(...turn.parts);
  turn.parts = parts;
  turn.ruled ||= ruled;
  return worked && !isOver(turn);
}

export function moveTo(turn: Turn, room: string): void {
  const length = turn.world.visited.includes(room) ? "brief" : "full";
  turn.world = withRoom(turn.world, room);
  turn.parts.push(...describeRoom(turn, length));
}

export function apply(turn: Turn, outcome: Outcome): void {
  succeed(turn, outcome.say);
  if (outcome.aside) turn.parts.push(aside(outcome.aside));
  applyPlaces(turn, outcome);
  applyOpenness(turn, outcome);
  applyFlags(turn, outcome);
  if (outcome.goto && turn.setting.rooms.has(outcome.goto)) moveTo(turn, outcome.goto);
  if (outcome.ending) {
    turn.world = { ...turn.world, ending: outcome.ending };
    turn.parts.push(...describeEnding(turn));
  } else if (outcome.encounter) {
    turn.encounter = outcome.encounter;
  }
}

function applyPlaces(turn: Turn, outcome: Outcome): void {
  for (const id of listOf(outcome.remove)) turn.world = withPlace(turn, id, null);
  for (const id of listOf(outcome.give)) turn.world = withPlace(turn, id, PLAYER);
  for (const [id, place] of Object.entries(outcome.move ?? {})) {
    turn.world = withPlace(turn, id, place);
  }
}

function applyOpenness(turn: Turn, outcome: Outcome): void {
  const change = (ids: string[], openness: Openness): void => {
    for (const id of ids) turn.world = withOpenness(turn, id, openness);
  };
  const isLocked = (id: string): boolean => opennessOf(turn, id) === "locked";
  const isUnlocked = (id: string): boolean => !isLocked(id);
  change(listOf(outcome.unlock).filter(isLocked), "closed");
  change(listOf(outcome.open), "open");
  change(listOf(outcome.close).filter(isUnlocked), "closed");
  change(listOf(outcome.lock), "locked");
}

function applyFlags(turn: Turn, outcome: Outcome): void {
  for (const flag of listOf(outcome.clear)) {
    turn.world = { ...turn.world, flags: turn.world.flags.filter((other) => other !== flag) };
  }
  let earned = 0;
  for (const flag of listOf(outcome.set)) {
    const { flags, scored } = turn.world;
    const points = scored.includes(flag) ? 0 : (own(turn.setting.story.score, flag) ?? 0);
    turn.world = {
      ...turn.world,
      flags: including(flags, flag),
      scored: points > 0 ? including(scored, flag) : scored,
    };
    earned += points;
  }
  if (earned > 0) succeed(turn, `(+${earned})`);
}
