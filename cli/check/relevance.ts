import { type Facts, listOf, type Outcome } from "../../src/games/adventure/story/fields";
import type { Setting, Trigger } from "../../src/games/adventure/story/setting";
import { ANYTHING, ARRIVE, readTrigger } from "../../src/games/adventure/story/verbs";
import { decidingConditionsOf, exitsOf, outcomesOf } from "../story/survey";

/** What in a story can decide what happens, as opposed to what is only said. */
export interface Relevance {
  flags: Set<string>;
  /** Rooms that a condition asks whether the player has visited. */
  visits: Set<string>;
  /** The triggers of rules that change something. */
  triggers: Trigger[];
  /** Things worth picking up. */
  useful: Set<string>;
  /** Things that it may pay to be without. */
  burdens: Set<string>;
  /** Places that a condition looks for a thing in, as `thing place`. */
  placings: Set<string>;
  /** Doors and containers that a condition asks about. */
  watchedDoors: Set<string>;
  clearedFlags: Set<string>;
  lockedByRules: Set<string>;
  movedByRules: Set<string>;
}

const WORDS_ONLY = new Set(["on", "after", "if", "say", "aside"]);

export function hasEffect(outcome: Outcome): boolean {
  return Object.keys(outcome).some((key) => !WORDS_ONLY.has(key));
}

export function relevanceOf(setting: Setting): Relevance {
  const conditions = decidingConditionsOf(setting.story).map(({ value }) => value);
  const facts = conditions.flatMap((condition) => [condition, condition.not ?? {}]);
  const outcomes = outcomesOf(setting.story).map(({ value }) => value);
  // In the author's order, so that a walkthrough uses the first phrasing of each rule.
  const triggers = setting.story.rules
    .filter(hasEffect)
    .flatMap((rule) => listOf(rule.on).map((on) => ({ ...readTrigger(on), rule })))
    .filter(({ verb }) => verb !== ARRIVE);
  const placings = conditions.flatMap((condition) => Object.entries(condition.in ?? {}));
  return {
    flags: new Set(facts.flatMap(({ flag }) => listOf(flag))),
    visits: new Set(facts.flatMap(({ visited }) => listOf(visited))),
    triggers,
    useful: usefulThings(setting, facts, triggers),
    burdens: burdensOf(setting, outcomes),
    placings: new Set(placings.map((pair) => pair.join(" "))),
    watchedDoors: new Set(
      facts.flatMap(({ open, locked }) => [...listOf(open), ...listOf(locked)]),
    ),
    clearedFlags: new Set(outcomes.flatMap(({ clear }) => listOf(clear))),
    lockedByRules: new Set(outcomes.flatMap(({ lock }) => listOf(lock))),
    movedByRules: new Set(
      outcomes.flatMap((it) => [...listOf(it.give), ...Object.keys(it.move ?? {})]),
    ),
  };
}

function thingsIn(facts: Facts | undefined): string[] {
  return [...listOf(facts?.has), ...listOf(facts?.here)];
}

function usefulThings({ movables }: Setting, facts: Facts[], triggers: Trigger[]): Set<string> {
  const useful = new Set([
    ...facts.flatMap((it) => [...thingsIn(it), ...Object.entries(it.in ?? {}).flat()]),
    ...triggers.flatMap(({ noun, second }) => [...listOf(noun), ...listOf(second)]),
    ...movables.flatMap(({ id, key, container }) =>
      container ? [id, ...listOf(key)] : listOf(key),
    ),
  ]);
  return useful.has(ANYTHING) ? new Set(movables.map(({ id }) => id)) : useful;
}

function burdensOf(setting: Setting, outcomes: Outcome[]): Set<string> {
  // A rule that hands a missing thing back is no reason to put that thing down.
  const rewardsLack = outcomes
    .filter(hasEffect)
    .flatMap((it) => thingsIn(it.if?.not).filter((id) => !listOf(it.give).includes(id)));
  return new Set([
    ...rewardsLack,
    ...exitsOf(setting.story).flatMap(({ value }) => thingsIn(value.if?.not)),
    ...(setting.triggers.get("go") ?? []).flatMap(({ rule }) => thingsIn(rule.if)),
  ]);
}
