import { rootsOf } from "../../../lang/en/spelling";
import { numberAt } from "../../../lang/numbers";
import type { Entity } from "../story/entities";
import { holds } from "../world/conditions";
import { ruleInstead, triggersOf } from "../world/rules";
import { spell } from "../world/spelling";
import { entityOf, isCarried } from "../world/world";
import { placesAmong } from "./directions";
import { QUESTION } from "./idioms";
import { best, findThing, matches, thingsAmong } from "./nouns";
import { coreOf, layersOf } from "./padding";
import { act, askForRest, type Parse, shortened, walkTo } from "./parse";
import { isPerson, isStoryVerb, type Names, peopleIn, type Scope, verbOf } from "./scope";
import { isGrammar, keyWords, splitAt, toWords, wordSet } from "./words";

// Reads what is said to people.

const MAX_NAME_WORDS = 4;
const ABOUT = wordSet("about for regarding re if whether where what who why how when which");
const REFERS_BACK = /\b(any|some|one|it)$|\b(him|they|them)\b/;
const SMALL_TALK = wordSet(`hi hello hey howdy good morning evening afternoon day today yourself
  herself himself up doing going question something thank help nice meet love miss mister ok right know
  tell could get find matter wrong problem need needs want wants worry fix sorry say back bye goodbye holding keeping`);

/** The person in view whom the words begin by naming, and the words after the name. */
export function addressee(scope: Scope, words: string[]): [Entity, string[]] | undefined {
  const people = scope.here.filter(({ id }) => isPerson(scope, id));
  for (let length = Math.min(words.length, MAX_NAME_WORDS); length > 0; length--) {
    const name = words.slice(0, length);
    if (keyWords(name.slice(-1)).length === 0) continue;
    const [found, other] = best(matches(people, name));
    const person = other ? undefined : entityOf(scope, found?.id);
    if (person) return [person, words.slice(length)];
  }
  return undefined;
}

export function withoutAddressee(scope: Scope, words: string[]): string[] {
  return words.filter((word) => !addressee(scope, [word]));
}

/** The person in view whom the line has named so far. */
export function calledOn(scope: Scope, words: string[]): Entity | undefined {
  return thingsAmong(scope, [...scope.said, ".", ...words]).findLast(
    ({ kind }) => kind === "person",
  );
}

/** Whoever is spoken to when no name is given. */
export function listener(scope: Scope): Entity | undefined {
  const people = peopleIn(scope);
  return people.find(({ id }) => id === scope.state.lastPerson) ?? people[0];
}

/** What follows TALK or ASK: a person, a topic, both or neither. */
export function readConversation(scope: Scope, verb: string, rest: string[]): Parse {
  const words = /^(to|with|at)$/.test(rest[0] ?? "") ? rest.slice(1) : rest;
  const own = verbOf(scope, "ask")?.preposition;
  const [who, about, topic] = splitAt(words, (word) => ABOUT.has(word) || word === own);
  const named = addressee(scope, words);
  if (named) return speakTo(scope, ...named, verb);
  const end = who.findLastIndex((_, at) => matches(scope.elsewhere, who.slice(0, at + 1))[0]);
  const name = /^(him|her|them|s?he)$/.test(who[0] ?? "")
    ? who.slice(0, 1)
    : who.slice(0, end + 1 || undefined);
  const said = words.slice(name.length);
  const after = about ? `about ${topic.join(" ")}` : undefined;
  const slot = { verb, before: verb === "ask" ? verb : "talk to", after, wants: "person" } as const;
  const isSomeone = name.length === 0 || name.join(" ") === "around";
  const found = findThing(scope, isSomeone ? ["someone"] : name, slot);
  if ("problem" in found) {
    const [room] = found.problem.kind === "puzzled" ? placesAmong(scope, name) : [];
    return room && verb === "talk" ? walkTo(room) : found.problem;
  }
  const [person] = found.things;
  if (!person) return askForRest(scope, verb, "whom");
  return { ...speakTo(scope, person, said, verb), isAside: /^(you|me)$/.test(words.join()) };
}

export function speakTo(scope: Scope, person: Entity, said: string[], verb = "talk"): Parse {
  const start = `${spell(scope.storyIndex, { verb: "ask", noun: person.id })} about`;
  const asking = ({ id, exact }: Pick<Names, "id" | "exact">): Parse =>
    act({ verb: "ask", noun: person.id, second: id }, `${start} ${exact}`);
  if (verb === "ask" && said.join() === "about") return askForRest(scope, start);
  const order = said[0] === "about" ? undefined : readOrder(scope, person, said);
  if (order) return order;

  const topic = findTopic(scope, person, said);
  if (topic) return asking(topic);

  const subject = said.filter((word) => !ABOUT.has(word) && !isGrammar(word));
  // In "lemons! Ask if she has any", the topic came first.
  const refersBack = said.length > 0 ? REFERS_BACK.test(said.join(" ")) : verb === "ask";
  const earlier = refersBack && findTopic(scope, person, withoutAddressee(scope, scope.said));
  if (earlier) return asking(earlier);
  if (subject.every((word) => SMALL_TALK.has(word))) return act({ verb: "talk", noun: person.id });
  const known = [...scope.here, ...scope.elsewhere, ...scope.rooms];
  const [thing] = best(matches(known, subject));
  const names = known.find(({ id }) => id === thing?.id);
  const near = names && (findTopic(scope, person, names.exact.split(" ")) ?? names);
  const isAsked = verb === "ask" && !/^(that|i|we|the|it) /.test(said.join(" "));
  if (!near && !isAsked && !QUESTION.test(said.join(" ")))
    return act({ verb: "talk", noun: person.id });
  // The empty topic gets the person's shrug, even if the words happen to be an unseen thing's id.
  return asking(near ?? { id: "", exact: shortened(subject) });
}

/** "Tell the dog to sit" is the story's own verb done to the dog, or a word said aloud. */
function readOrder(scope: Scope, person: Entity, said: string[]): Parse | undefined {
  const text = said.join(" ").replace(/^(not to|to not) /, "do not ");
  const order = text.replace(/^to /, "").split(" ");
  const verb = layersOf(order)
    .flatMap((layer) => scope.lexicon.verbs.get(layer) ?? [])
    .find((id) => isStoryVerb(scope, id) && ruleInstead(scope, { verb: id, noun: person.id }));
  return verb ? act({ verb, noun: person.id }) : readPassword(scope, coreOf(order), true);
}

/** The topic with the longest name among the words, or failing that with one of their nouns. */
export function findTopic(scope: Scope, person: Entity, words: string[]): Names | undefined {
  // In "what is it for?" the topic is what was just spoken of. "Well" is one, but not in "well, why?"
  const isIt = /^(about |wh\w+ is )?(it|this|that|them)( for)?$/.test(words.join(" "));
  const it = isIt ? thingsAmong(scope, ["it"]).flatMap(({ name }) => toWords(name)) : undefined;
  const topics = scope.lexicon.topics.get(person.id) ?? [];
  const said = it ?? words.slice(Number(words[0] === "well" && words.length > 1));
  const isTopical = (word: string): boolean => topics.some((it) => it.words.has(word));
  const keys = keyWords(said).map((word) => [word, ...rootsOf(word)].find(isTopical) ?? word);
  const line = ` ${keys.join(" ")} `;
  const fitOf = (phrase: string[], index: number): number => {
    const bonus = (index === 0 ? 0.1 : 0) + (isCarried(scope, phrase.join("-")) ? 0.05 : 0);
    if (line.includes(` ${phrase.join(" ")} `)) return phrase.length + bonus;
    const noun = phrase.at(-1) ?? "";
    return keys.includes(noun) && !SMALL_TALK.has(noun) && !isGrammar(noun) ? 0.5 : 0;
  };
  // A topic such as "A" has no key word.
  const fits = topics.map((it) =>
    Math.max(it.exact === words.at(-1) ? 0.1 : 0, ...it.phrases.map(fitOf)),
  );
  return topics[fits.indexOf(Math.max(0.1, ...fits))];
}

const AROUND_AN_ANSWER = wordSet("the answer password word magic is it its are there i think");

/** Words with their numbers in digits, so that "7" and "seven" are one answer. */
function inDigits(words: string[]): string[] {
  const at = words.findIndex((_, index) => numberAt(words, index));
  const number = at === -1 ? undefined : numberAt(words, at);
  return number ? inDigits(words.toSpliced(at, number.length, String(number.value))) : words;
}

/** What one of the story's rules is waiting to hear. Spoken outright, it may have more words after it. */
export function readPassword(scope: Scope, words: string[], isSpoken = false): Parse | undefined {
  const waiting = triggersOf(scope, "say").filter(({ rule }) => holds(scope, rule.if));
  if (waiting.length === 0) return undefined;
  const passwordOf = (noun = ""): string => inDigits(toWords(noun)).join(" ");
  const said = inDigits(words);
  const answer = said.slice(said.findIndex((word) => !AROUND_AN_ANSWER.has(word))).join(" ");
  const trigger = waiting.find(({ noun }) => {
    const password = passwordOf(noun);
    if (password === answer || password === said.join(" ")) return true;
    const more = answer.startsWith(`${password} `) ? answer.slice(password.length + 1) : "0";
    return !/\d|\b(not|or)\b/.test(more) && (isSpoken || /^\d+ \w+$/.test(answer));
  });
  if (trigger) return act({ verb: "say", noun: trigger.noun });
  // Where a number is waited for, any number is an attempt at it.
  const isGuess =
    /^\d+$/.test(answer) && waiting.some(({ noun }) => /^\d+$/.test(passwordOf(noun)));
  return isGuess ? act({ verb: "say", noun: answer }) : undefined;
}

export function readSay(scope: Scope, rest: string[]): Parse {
  if (rest.length === 0) return askForRest(scope, "say");
  const at = rest.lastIndexOf("to");
  const named = at === -1 ? undefined : addressee(scope, rest.slice(at + 1));
  const said = named ? [...rest.slice(0, at), ...named[1]] : rest;
  const person = named?.[0] ?? listener(scope);
  const aloud = act({ verb: "say", noun: shortened(said) });
  return readPassword(scope, said, true) ?? (person ? speakTo(scope, person, said) : aloud);
}
