import { GAP } from "../state";
import type { Entity } from "../story/entities";
import { PLAYER } from "../story/schema";
import { triggersOf, triggersOn } from "../world/rules";
import { spell } from "../world/spelling";
import { roomPhrase, stockLine } from "../world/stock";
import { entityOf, holdersOf, isCarried, isInView, isShut, placeOf } from "../world/world";
import { askForRest, complaint, type Guess, guessedIf, type Parse, reply } from "./parse";
import { type Names, peopleIn, type Scope, verbOf } from "./scope";
import { ARTICLES, isGrammar, keyWords, stem, wordSet } from "./words";

// Finds the things that words name.

export interface Match {
  id: string;
  /** 4: its name, letter for letter. 3: its name. 2: a noun for it. 1: only an adjective. */
  rank: number;
}

/** Those that have every one of the words among their names. */
export function matches(candidates: Names[], words: string[]): Match[] {
  const keys = keyWords(words);
  if (keys.length === 0) return [];
  return candidates
    .filter((names) => keys.every((key) => names.words.has(key)))
    .map((names) => ({ id: names.id, rank: rankOf(names, words, keys) }));
}

function rankOf(names: Names, words: string[], keys: string[]): number {
  if (names.exact === words.join(" ")) return 4;
  if (names.phrases[0]?.join(" ") === keys.join(" ")) return 3;
  return names.phrases.some((phrase) => keys.includes(phrase.at(-1) ?? "")) ? 2 : 1;
}

export function best(found: Match[]): Match[] {
  const top = Math.max(...found.map(({ rank }) => rank));
  return found.filter(({ rank }) => rank === top);
}

/** Where a name ends, besides grammar: "the desk drawer", "the lantern thing". */
const AFTER_A_NAME = /^(\w+ing|thingy|stuff|drawers?|top|side|lid|button)$/;
const MEASURE =
  /^(?:\w+ )?(?:bit|piece|one|few|couple|handful|drop|glass|some|top|bottom|end|rest) of /;

/** Matches a name with words around it that the story lacks: "the nice old lantern she has". */
function matchesDescribed(candidates: Names[], words: string[]): Match[] {
  const measured = words.join(" ").replace(MEASURE, "").split(" ");
  const start = measured.findIndex((word) => !ARTICLES.has(word) && !/^(them|me)$/.test(word));
  // "The well rope" is a rope.
  const at = measured.findIndex(
    (_, index) =>
      nameAt(candidates, measured, index) &&
      (AFTER_A_NAME.test(measured[index + 1] ?? "") || !nameAt(candidates, measured, index + 1)),
  );
  const after = measured[at + 1];
  // Only adjectives are passed over: "a photo of the lantern" is no lantern, nor is "lantern oil".
  const isEnd = !after || isGrammar(after) || AFTER_A_NAME.test(after);
  const isPlain = measured.slice(start, at).every((word) => word === "two" || !isGrammar(word));
  if (at === -1 || !isEnd || !isPlain) return matches(candidates, words);
  const pair = matches(candidates, measured.slice(Math.max(at - 1, 0), at + 1));
  return pair.length > 0 ? pair : matches(candidates, measured.slice(at, at + 1));
}

/** Where in a command a noun is wanted. */
export interface Slot {
  verb: string;
  /** The command's words on either side of the noun. */
  before: string;
  after?: string;
  wants?: "person" | "tool";
}

/** The things meant, or what to say instead. */
export type Found = { things: Entity[]; guessed?: Guess } | { problem: Parse };

const MAX_OPTIONS = 9;
const IT = wordSet("it that this them those these one thing both some few");
const SEXES = [
  wordSet("him he man guy boy gentleman bloke chap"),
  wordSet("her she woman lady girl"),
];

/** Every place has these, whether or not its author thought of them. */
const SURROUNDINGS = wordSet("floor ground wall ceiling roof sky sun air corner dirt");

export function findThing(scope: Scope, words: string[], slot: Slot): Found {
  const exact = matches(scope.here, words);
  if (exact.some(({ rank }) => rank > 1)) return choose(scope, exact, slot);
  const pronoun =
    words.length > 2 && matchesDescribed(scope.elsewhere, words)[0]
      ? undefined
      : findPronoun(scope, words, slot);
  if (pronoun) return pronoun;
  const here = matchesDescribed(scope.here, words);
  const seen = best(matchesDescribed(scope.elsewhere, words));
  const absent = seen.find(({ id }) => roomOf(scope, id)) ?? seen[0];
  if (absent && here.every(({ rank }) => rank < Math.min(absent.rank, 2)))
    return { problem: notHere(scope, absent.id, slot) };
  if (here.length > 0) return choose(scope, here, slot);
  const name = keyWords(words).join(" ");
  if (SURROUNDINGS.has(name)) {
    const text = stockLine(scope, "rooms.surroundings", { name });
    return { problem: reply(`${slot.before} ${name}`, text) };
  }
  const line = slot.verb === "find" ? "rooms.not-found" : "rooms.unknown-thing";
  const text = complaint(scope, line, words);
  const isAbsent = keyWords(words).length <= 2;
  return { problem: { kind: "puzzled", text, line: withGap(slot), isAbsent } };
}

function withGap({ before, after }: Slot): string {
  return [before, GAP, after].filter(Boolean).join(" ");
}

/** What the words name by a noun that ends at this one. A name of two words outranks one of one. */
export function nameAt(candidates: Names[], words: string[], at: number): Match | undefined {
  const [before = "the", word = "", after = "the"] = [words[at - 1], words[at], words[at + 1]];
  if (isGrammar(word) || (word === "well" && at === 0 && words.length > 1)) return undefined;
  if (!candidates.some((names) => names.words.has(stem(word)))) return undefined;
  if (!isGrammar(after) && matches(candidates, [word, after]).length > 0) return undefined;
  const [pair] = isGrammar(before) ? [] : best(matches(candidates, [before, word]));
  const [found] = pair ? [{ ...pair, rank: pair.rank + 3 }] : best(matches(candidates, [word]));
  return found && found.rank > 1 ? found : undefined;
}

export function namedAmong(candidates: Names[], words: string[]): string[] {
  return words.flatMap((_, at) => nameAt(candidates, words, at)?.id ?? []);
}

/** The things in view that are named anywhere among the words, in their order. */
export function thingsAmong(scope: Scope, words: string[]): Entity[] {
  const it = words.includes("it") ? spokenOf(scope).slice(0, 1) : [];
  return [...new Set([...visibleAmong(scope, namedAmong(scope.here, words)), ...it])];
}

function visibleAmong(scope: Scope, ids: string[]): Entity[] {
  return ids.flatMap((id) => scope.visible.filter((it) => it.id === id));
}

/** The things just spoken of, in this line or before it, latest first. */
function spokenOf(scope: Scope): Entity[] {
  const { mentioned = [], lastThings } = scope.state;
  const ids = [...namedAmong(scope.here, scope.said).toReversed(), ...mentioned, ...lastThings];
  return visibleAmong(scope, ids).filter(({ kind }) => kind !== "person");
}

function findPronoun(scope: Scope, words: string[], slot: Slot): Found | undefined {
  // "That old thing", "hold it steady"
  const word = words
    .join(" ")
    .replace(MEASURE, "")
    .replace(
      /^a(?= few) |^(the|that|this|them) ((?!of )\w+ (?=\w+$))?|(?<=^it) (steady|still|tight)$/,
      "",
    );
  const present = peopleIn(scope);
  const isAnyone =
    word === "someone" ||
    (slot.wants === "person" && present[0] && (IT.has(word) || /^(you|me)$/.test(word)));
  const sex = SEXES.find((words) => words.has(word));
  if (!isAnyone && !sex) return IT.has(word) ? findIt(scope, word, slot) : undefined;
  // A person is not HER if the story calls them "man", nor HIM if it calls them "woman".
  const other = sex && SEXES.find((words) => words !== sex);
  const fits = (it: Entity | undefined): it is Entity =>
    it?.kind === "person" && !it.aliases.some((alias) => other?.has(alias));
  const known = sex ? [...scope.here, ...scope.elsewhere] : scope.here;
  const named = namedAmong(known, scope.said).map((id) => entityOf(scope, id));
  const last = entityOf(scope, scope.state.lastPerson ?? undefined);
  const people = narrow(present.filter(fits), (it) => it === last);
  const meant = named.findLast(fits) ?? (people.length < 2 && [...people, sex && last].find(fits));
  if (!meant && people[0]) return { problem: which(people, slot) };
  if (!meant) return { problem: reply(slot.verb, stockLine(scope, "rooms.nobody")) };
  if (present.includes(meant)) return { things: [meant] };
  const isSure = named.includes(meant) || roomOf(scope, meant.id) === scope.state.lastRoom;
  return { problem: guessedIf(isSure ? undefined : "doubt", notHere(scope, meant.id, slot)) };
}

/** Of the things just spoken of, IT is the latest that a rule or the verb calls for. */
function findIt(scope: Scope, word: string, slot: Slot): Found {
  const isPlural = /^(them|those|these|both|some|few)$/.test(word);
  const several = visibleAmong(scope, scope.state.lastThings);
  if (isPlural && several.length > 1 && !namedAmong(scope.here, scope.said)[0])
    return { things: several };
  const said = namedAmong([...scope.here, ...scope.elsewhere], scope.said).findLast(
    (id) => entityOf(scope, id)?.kind === "thing" && scope.said.includes(id),
  );
  const isAway = said && !scope.hasWalked && !isInView(scope, said) && roomOf(scope, said);
  if (isAway && !needsHolding(scope, slot.verb)) return { problem: notHere(scope, said, slot) };
  // In "pour it in the battery", IT is not the battery.
  const [second] = namedAmong(scope.here, `${slot.before} ${slot.after}`.split(" ").slice(1));
  const others = spokenOf(scope).filter(({ id }) => id !== second);
  const candidates = narrow(others, ({ name }) => isPlural === (stem(name) !== name));
  const [latest] = candidates;
  if (!latest) return { problem: askForRest(scope, slot.before) };
  if (verbOf(scope, slot.verb)?.passive && !/^(show|listen)$/.test(slot.verb))
    return { things: [latest] };
  const ruled = candidates.find(
    ({ id }) =>
      second && triggersOf(scope, slot.verb).some((it) => it.noun === id && it.second === second),
  );
  const meant =
    ruled ??
    candidates.find(
      (it) =>
        needsHolding(scope, slot.verb) &&
        isSuitable(scope, it, slot) &&
        isRuled(scope, slot.verb, it),
    ) ??
    candidates.find((it) => isSuitable(scope, it, slot) || isRuled(scope, slot.verb, it)) ??
    latest;
  const isPassedOver =
    latest.id === namedAmong(scope.here, scope.said).at(-1) && slot.verb === "drop";
  const isSure =
    meant === latest ||
    ruled ||
    (!isPassedOver && (several[0] !== latest || isSuitable(scope, meant, slot)));
  return { things: [meant], guessed: isSure ? undefined : "doubt" };
}

function choose(scope: Scope, found: Match[], slot: Slot): Found {
  const entities = (list: Match[]): Entity[] => list.flatMap(({ id }) => entityOf(scope, id) ?? []);
  const suits = (entity: Entity): boolean => isSuitable(scope, entity, slot);
  const top = entities(best(found));
  const nouns = entities(found.filter(({ rank }) => rank > 1));
  // "take key" means the brass key, even beside scenery whose whole name is "key".
  const isMisfit = top.every((it) => it.kind === "scenery") || slot.wants === "person";
  const pool = isMisfit && !top.some(suits) && nouns.some(suits) ? nouns : top;
  const things = narrow(narrow(pool, suits), (entity) => entity.kind !== "scenery");
  const [first] = things;
  const isSameScenery = (it: Entity): boolean =>
    it.kind === "scenery" && (it.name === first?.name || it.description === first?.description);
  if (first && things.every(isSameScenery)) return { things: [first] };
  return things.length === 1 ? { things } : { problem: which(things, slot) };
}

function narrow(entities: Entity[], test: (entity: Entity) => boolean): Entity[] {
  const kept = entities.filter(test);
  return kept.length > 0 ? kept : entities;
}

function isSuitable(scope: Scope, entity: Entity, { verb, wants }: Slot): boolean {
  if (wants === "person") return entity.kind === "person";
  if (wants === "tool" || verb === "use" || needsHolding(scope, verb))
    return isCarried(scope, entity.id);
  if (verb === "take") return entity.portable && placeOf(scope, entity.id) !== PLAYER;
  if (verb === "open" || verb === "unlock") return isShut(scope, entity.id);
  return verb === "read" && entity.text !== undefined;
}

export function isRuled(scope: Scope, verb: string, thing: { id: string } | undefined): boolean {
  return thing !== undefined && triggersOn(scope, { verb, noun: thing.id }).length > 0;
}

export function needsHolding(scope: Scope, verb: string): boolean {
  return /^(drop|show|pour|tie)$/.test(verb) || verbOf(scope, verb)?.holds === true;
}

function which(things: Entity[], slot: Slot): Parse {
  const options = things.slice(0, MAX_OPTIONS).map(({ id }) => id);
  const question = { kind: "which", line: withGap(slot), options } as const;
  return { kind: "reply", command: "clarify object", question };
}

/** The visited room where a thing seen before can be seen again. */
export function roomOf(scope: Scope, id: string): string | undefined {
  const holders = holdersOf(scope, id);
  if (holders.some((holder) => isShut(scope, holder))) return undefined;
  return holders.find((holder) => scope.world.visited.includes(holder));
}

function notHere(scope: Scope, id: string, slot: Slot): Parse {
  const start = slot.before.replace(/^talk to$/, "talk");
  const command = start + spell(scope.storyIndex, { verb: "", noun: id });
  const thing = entityOf(scope, id) ?? id;
  const room = scope.storyIndex.rooms.get(roomOf(scope, id) ?? "");
  if (!room) return reply(command, stockLine(scope, "rooms.elsewhere", { thing }));
  const text = stockLine(scope, "rooms.seen-in", { thing, room: roomPhrase(scope, room) });
  return reply(command, text, room.id);
}
