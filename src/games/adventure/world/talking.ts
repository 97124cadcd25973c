import type { Entity, Topic } from "../story/entities";
import type { Reply } from "../story/fields";
import { outcomeNow, textNow } from "./conditions";
import { sentence, the } from "./describe";
import { ruleInstead } from "./rules";
import { apply, fail, succeed, type Turn } from "./turn";

// What the verbs for people do when no rule replaces them.

export function talk(turn: Turn, person: Entity): boolean {
  if (person.kind !== "person") return silence(turn, person);
  return answer(turn, person.greeting) || succeed(turn, `${sentence(the(person))} nods.`);
}

export function ask(turn: Turn, person: Entity, topic: string | undefined): boolean {
  if (person.kind !== "person") return silence(turn, person);
  if (topic === undefined) return turn.attempt({ verb: "talk", noun: person.id });
  if (answer(turn, topicOf(person, topic)?.reply)) return true;
  const shrug = textNow(turn, person.shrug);
  return fail(turn, shrug ?? `${sentence(the(person))} has nothing to say about that.`);
}

export function show(turn: Turn, thing: Entity, person: Entity | undefined): boolean {
  if (!person) {
    turn.incomplete = true;
    return false;
  }
  if (person.kind !== "person") return silence(turn, person);
  if (answer(turn, topicOf(person, thing.id)?.reply)) return true;
  const wanted = ruleInstead(turn, { verb: "give", noun: thing.id, second: person.id });
  const isNamed = wanted && [wanted.on].flat().some((on) => on.startsWith(`give ${thing.id} `));
  if (isNamed) return succeed(turn, `${sentence(the(person))} looks keen. You could GIVE it.`);
  return fail(turn, `${sentence(the(person))} glances at it politely.`);
}

export function give(turn: Turn, thing: Entity, person: Entity | undefined): boolean {
  if (person?.kind !== "person") return show(turn, thing, person);
  const showing = { verb: "show", noun: thing.id, second: person.id };
  if (ruleInstead(turn, showing)) return turn.attempt(showing);
  if (answer(turn, topicOf(person, thing.id)?.reply)) return true;
  return fail(turn, `${sentence(the(person))} does not want ${the(thing)}.`);
}

function topicOf(person: Entity, word: string): Topic | undefined {
  const topics = person.topics ?? [];
  return topics.find(({ id }) => id === word) ?? topics.find(({ words }) => words.includes(word));
}

function answer(turn: Turn, reply: Reply | undefined): boolean {
  const outcome = outcomeNow(turn, reply);
  if (outcome) apply(turn, outcome);
  return outcome !== undefined;
}

function silence(turn: Turn, thing: Entity): false {
  return fail(turn, `No answer from ${the(thing)}.`);
}
