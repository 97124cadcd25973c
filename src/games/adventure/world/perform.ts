// The world's rules, with no parser. To drive them:
//
//   const setting = settingOf(story);                       // once
//   let world = initialWorld(setting);
//   const result = perform(setting, world, { verb: "take", noun: "lantern" });
//   world = result.world;                                   // the old world is unchanged
//   if (result.encounter) world = finishEncounter(setting, world, result.encounter, "won").world;
//
// The story is over when `world.ending` is set. `inView`, `hasWon` and `scoreOf` in world.ts take
// `{ setting, world }`; `spell` in spelling.ts gives the line that a player would send.

import type { Part } from "../../../screen";
import type { EncounterOutcome } from "../../game";
import type { Entity } from "../story/entities";
import { listOf } from "../story/fields";
import type { Rule } from "../story/schema";
import { own, type Setting } from "../story/setting";
import { type Action, ANYTHING } from "../story/verbs";
import { holds, outcomeNow } from "./conditions";
import { describeInventory, describeRoom, exitsInFull, the } from "./describe";
import { close, drop, examine, lock, open, put, read, search, take, unlock } from "./handling";
import { isWeighty, ruleAfter, ruleInstead, triggersOf, triggersOn } from "./rules";
import { ask, give, show, talk } from "./talking";
import { climb, enter, go, goTo } from "./travel";
import { apply, fail, implicitly, isOver, succeed, type Turn } from "./turn";
import { use } from "./using";
import { entityOf, isCarried, isInView, ownerOf, type World } from "./world";

export interface Result {
  world: World;
  parts: Part[];
  /** False if it did not work. The world may still have changed, by a step taken on the way. */
  ok: boolean;
  /** The id of an encounter to play now. */
  encounter?: string;
  /** The action needs a second thing, and has said nothing. */
  incomplete?: boolean;
}

type Behaviour = (turn: Turn, thing: Entity, second: Entity | undefined) => boolean;

const BEHAVIOURS = new Map<string, Behaviour>(
  Object.entries({
    ...{ examine, read, search, take, drop, put, open, close, lock, unlock },
    ...{ talk, show, give, enter, climb, use },
  }),
);

/** Verbs whose noun is not a thing. */
const ABSTRACT = new Set(["go", "goto", "say"]);

export function perform(setting: Setting, world: World, action: Action): Result {
  const turn = beginTurn(setting, world);
  return resultOf(turn, world.ending === null && attempt(turn, action));
}

export function finishEncounter(
  setting: Setting,
  world: World,
  id: string,
  outcome: EncounterOutcome,
): Result {
  const turn = beginTurn(setting, world);
  const encounter = own(setting.story.encounters, id);
  const branch = outcome === "off" ? (encounter?.off ?? encounter?.won) : encounter?.[outcome];
  apply(turn, outcomeNow(turn, branch) ?? {});
  return resultOf(turn, true);
}

function beginTurn(setting: Setting, world: World): Turn {
  const turn: Turn = { setting, world, parts: [], attempt: (action) => attempt(turn, action) };
  return turn;
}

function resultOf({ world, parts, encounter, incomplete }: Turn, ok: boolean): Result {
  return { world, parts, ok, encounter, incomplete };
}

function attempt(turn: Turn, asked: Action): boolean {
  if (!thingsOf(asked).every((id) => isInView(turn, id))) return fail(turn, "That is not here.");
  const action = withTool(turn, asked);
  if (!pickUpFirst(turn, action)) return false;
  const instead = ruleInstead(turn, action);
  if (instead) return obey(turn, instead, action);
  if (!behave(turn, action)) return false;
  const after = isOver(turn) ? undefined : ruleAfter(turn, action);
  if (after) obey(turn, after, action);
  return true;
}

function thingsOf({ verb, noun, second }: Action): string[] {
  if (ABSTRACT.has(verb)) return [];
  return [noun, verb === "ask" ? undefined : second].filter((id) => id !== undefined);
}

/** LIGHT LAMP means LIGHT LAMP WITH MATCH, if the story has a rule for that and the match is held. */
function withTool(turn: Turn, action: Action): Action {
  if (action.second || turn.setting.verbs.get(action.verb)?.preposition !== "with") return action;
  const trigger = triggersOf(turn, action.verb).find(({ noun, second, rule }) => {
    if (noun !== action.noun || second === undefined || rule.after) return false;
    return isCarried(turn, second) && holds(turn, rule.if);
  });
  return trigger ? { ...action, second: trigger.second } : action;
}

/** Takes what the action needs in hand, unless taking it is a matter for the player to decide. */
function pickUpFirst(turn: Turn, action: Action): boolean {
  const verb = turn.setting.verbs.get(action.verb);
  if (!verb || verb.passive || action.verb === "take" || action.verb === "drop") return true;
  for (const id of thingsOf(action)) {
    const thing = entityOf(turn, id);
    if (!thing?.portable || isCarried(turn, id)) continue;
    const isTool = id === action.noun ? verb.holds : verb.preposition === "with";
    const isAskedFor = triggersOn(turn, action).some(
      ({ rule, second }) =>
        listOf(rule.if?.has).includes(id) ||
        (second && id === action.noun && action.verb === "use"),
    );
    if (!isTool && !isAskedFor) continue;
    const taking = { verb: "take", noun: id };
    const rule = ruleInstead(turn, taking) ?? ruleAfter(turn, taking);
    if (rule && isWeighty(rule) && !ownerOf(turn, id)) {
      return fail(turn, `You would have to take ${the(thing)} first.`);
    }
    if (!implicitly(turn, taking, `taking ${the(thing)}`)) return false;
  }
  return true;
}

/** A rule that only talks has refused the action, unless talk was all that was asked for. */
function obey(turn: Turn, rule: Rule, action: Action): boolean {
  const before = turn.world;
  apply(turn, rule);
  turn.ruled = true;
  if (turn.world !== before || turn.encounter) return true;
  return turn.setting.verbs.get(action.verb)?.passive === true;
}

function behave(turn: Turn, action: Action): boolean {
  const thing = entityOf(turn, action.noun);
  switch (action.verb) {
    case "look":
      turn.parts.push(...describeRoom(turn, "full"));
      return true;
    case "inventory":
      return succeed(turn, describeInventory(turn));
    case "exits":
      return succeed(turn, exitsInFull(turn));
    case "go":
      return go(turn, action.noun);
    case "goto":
      return goTo(turn, action.noun);
  }
  if (thing && action.verb === "ask") return ask(turn, thing, action.second);
  const behaviour = BEHAVIOURS.get(action.verb);
  if (thing && behaviour) return behaviour(turn, thing, entityOf(turn, action.second));
  return shrug(turn, action);
}

function shrug(turn: Turn, action: Action): boolean {
  const takesTwo = triggersOf(turn, action.verb).some(
    ({ noun, second }) => second && (noun === action.noun || noun === ANYTHING),
  );
  if (takesTwo && action.noun && !action.second) {
    turn.incomplete = true;
    return false;
  }
  const verb = turn.setting.verbs.get(action.verb);
  succeed(turn, verb?.fallback ?? "Nothing happens.");
  return verb?.passive === true;
}
