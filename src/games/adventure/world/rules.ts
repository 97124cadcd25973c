import type { Rule } from "../story/schema";
import type { Trigger } from "../story/setting";
import { type Action, ANYTHING, ARRIVE } from "../story/verbs";
import { holds } from "./conditions";
import { entityOf, isCarried, type Scene } from "./world";

export function triggersOf({ setting }: Scene, verb: string): Trigger[] {
  return setting.triggers.get(verb) ?? [];
}

/** The triggers that are about this action, whether or not their conditions hold. */
export function triggersOn(scene: Scene, action: Action): Trigger[] {
  return triggersOf(scene, action.verb).filter(
    (trigger) => nounFits(scene, trigger, action) && secondFits(trigger, action),
  );
}

function nounFits(scene: Scene, trigger: Trigger, { verb, noun }: Action): boolean {
  // A rule on "dig" also answers DIG SAND, where the sand is only scenery.
  if (trigger.noun === undefined) return !noun || entityOf(scene, noun)?.kind === "scenery";
  if (trigger.noun !== ANYTHING || noun === undefined) return trigger.noun === noun;
  return !scene.setting.verbs.get(verb)?.holds || isCarried(scene, noun);
}

function secondFits(trigger: Trigger, { second }: Action): boolean {
  if (trigger.second === undefined) return true;
  return trigger.second === ANYTHING ? second !== undefined : trigger.second === second;
}

export function ruleInstead(scene: Scene, action: Action): Rule | undefined {
  return triggersOn(scene, action).find(({ rule }) => !rule.after && holds(scene, rule.if))?.rule;
}

export function ruleAfter(scene: Scene, action: Action): Rule | undefined {
  const follows = (rule: Rule): boolean => rule.after === true || action.verb === ARRIVE;
  return triggersOn(scene, action).find(({ rule }) => follows(rule) && holds(scene, rule.if))?.rule;
}

/** Whether a rule may do something that cannot be taken back, so that it must not be guessed at. */
export function isWeighty(rule: Rule): boolean {
  return Boolean(rule.ending || rule.encounter || rule.remove);
}
