import { type Entity, nameFromId } from "../story/entities";
import { PLAYER } from "../story/schema";
import { listedHere } from "../world/describe";
import { ruleInstead, triggersOf } from "../world/rules";
import { stockLine } from "../world/stock";
import { contentsOf, holdersOf, isCarried } from "../world/world";
import {
  type Found,
  findThing,
  isRuled,
  matches,
  needsHolding,
  type Slot,
  thingsAmong,
} from "./nouns";
import { act, askForRest, guessedIf, type Parse, reply } from "./parse";
import { isNameWord, isPerson, peopleIn, type Scope, verbOf } from "./scope";
import { calledOn } from "./speech";
import { ARTICLES, isGrammar, PREPOSITIONS, type Split, splitAt, wordSet } from "./words";

// Reads what follows a verb that acts on things: "the key and the coin in the box".

/** The most things that one command acts on. */
const MAX_THINGS = 12;

const ALL = wordSet("all everything");
const EXCEPT = wordSet("except but besides apart other");
const TOOL = wordSet("with using");
const INTO = wordSet("in into inside on onto down");

function isPreposition(word: string): boolean {
  return PREPOSITIONS.has(word) || /^(up|down|back)$/.test(word);
}

export function readObjects(scope: Scope, verb: string, rest: string[]): Parse {
  const first = rest.findIndex(
    (word) => !isPreposition(word) && (word !== "me" || rest.length === 1),
  );
  if (first === -1 || namesNoObject(scope, verb, rest)) return withoutNoun(scope, verb);
  const parts = split(
    scope,
    verb,
    leavesOutIt(scope, verb, rest) ? ["it", ...rest] : rest.slice(first),
  );
  const [nounWords, preposition, secondWords] = parts;
  const meant =
    verb === "drop" && INTO.has(preposition ?? "") && rest.at(-1) !== "down" ? "put" : verb;
  const before = nameFromId(meant);
  const after = secondWords.length > 0 ? [preposition, ...secondWords].join(" ") : undefined;
  const found = findThings(scope, nounWords, { verb: meant, before, after });
  // "Read the words on the grave"
  const isUnknown = "problem" in found && found.problem.kind === "puzzled";
  if (isUnknown && /^(read|examine) on$/.test(`${verb} ${preposition}`))
    return readObjects(scope, verb, secondWords);
  const second = findSecond(scope, meant, parts);
  if ("problem" in found || "problem" in second)
    return problemOf(scope, [found, second], "things" in found || TOOL.has(preposition ?? ""));
  if (verb === "take" && isGift(scope, nounWords, found.things))
    return readObjects(scope, "give", nounWords);
  const [other] = second.things;
  const isSelf = other?.kind === "person" && found.things[0] === other && secondWords.length === 0;
  if (isSelf) return { kind: "puzzled", text: stockLine(scope, "rooms.not-understood") };
  const things = found.things.filter((thing) => found.things.length === 1 || thing !== other);
  const actions = things
    .slice(0, MAX_THINGS)
    .map(({ id }) => ({ verb: meant, noun: id, second: other?.id }));
  return guessedIf(found.guessed || second.guessed, { kind: "act", actions });
}

/** "Here, take it" is said to someone, of a thing in hand. */
function isGift(scope: Scope, words: string[], things: Entity[]): boolean {
  const isOffered = calledOn(scope, []) || (words.join() === "it" && scope.state.offer);
  return !!isOffered && things.every(({ id }) => isCarried(scope, id));
}

/** "Steal from the saloon" says only where, and "wish for a pony" and "wish I could fly" only what. */
function namesNoObject(scope: Scope, verb: string, rest: string[]): boolean {
  const [first = ""] = rest;
  if (/^(from|off)$/.test(first)) return matches(scope.rooms, rest).length > 0;
  const isOptional = verbOf(scope, verb)?.noun === "optional";
  return isOptional && /^(for|i)$/.test(first) && !thingsAmong(scope, rest)[0];
}

/** "Pour in the battery" does, unlike "pour in the lemonade". */
function leavesOutIt(scope: Scope, verb: string, rest: string[]): boolean {
  return verb === "pour" && INTO.has(rest[0] ?? "") && !thingsAmong(scope, rest)[0]?.portable;
}

function withoutNoun(scope: Scope, verb: string): Parse {
  // "How is the soup? Let me taste"
  const [said] = thingsAmong(scope, scope.said);
  const isRequired = verbOf(scope, verb)?.noun === "required";
  if (verb === "take" ? said?.portable : isRequired && isRuled(scope, verb, said))
    return readObjects(scope, verb, ["it"]);
  // KNOCK beside the only thing that a rule knocks on means that thing.
  const nouns = new Set(triggersOf(scope, verb).map(({ noun }) => noun));
  const [only, other] = nouns.has(undefined) ? [] : scope.visible.filter(({ id }) => nouns.has(id));
  if (other || isRequired) return askForRest(scope, nameFromId(verb));
  if (only && !isCarried(scope, only.id)) return guessedIf("typo", act({ verb, noun: only.id }));
  return act({ verb: verb === "play" && !ruleInstead(scope, { verb }) ? "look" : verb });
}

function split(scope: Scope, verb: string, words: string[]): Split {
  const own = verbOf(scope, verb)?.preposition;
  const parts = splitAt(words, (word, index) => {
    return (isPreposition(word) || word === own) && !EXCEPT.has(words[index - 1] ?? "");
  });
  const [head, preposition] = parts;
  if (/^(to|at|with)$/.test(preposition ?? "") || !/^(give|show|feed|throw)$/.test(verb))
    return parts;
  // "Give Mabel the coin", and "show Mabel" what has just been spoken of.
  const at = recipientLength(scope, head);
  const [who, what] = [head.slice(0, at), head.slice(at)];
  if (at === 0 || (what.length === 0 && (verb !== "show" || preposition))) return parts;
  return verb === "feed" ? [who, "with", what] : [what[0] ? what : ["it"], "to", who];
}

/** How many of the first words name a person. HER is one unless it only says whose. */
function recipientLength(scope: Scope, words: string[]): number {
  const isThing = matches(scope.here, words).some(({ id }) => !isPerson(scope, id));
  if (isThing && !ARTICLES.has(words[1] ?? "")) return 0;
  if (/^(him|her|them|you)$/.test(words[0] ?? "") && words.length > 1) return 1;
  const people = [...scope.here, ...scope.elsewhere].filter(({ id }) => isPerson(scope, id));
  const end = words.findLastIndex(
    (word, at) => !isGrammar(word) && matches(people, words.slice(0, at + 1))[0],
  );
  return (
    end + 1 ||
    Math.max(
      words.findLastIndex((word) => ARTICLES.has(word)),
      0,
    )
  );
}

function findSecond(scope: Scope, verb: string, [first, preposition, words]: Split): Found {
  const own = verbOf(scope, verb)?.preposition ?? "with";
  const before = `${nameFromId(verb)} ${first.join(" ")} ${own}`;
  if (/^(give|show)$/.test(verb) && (words.length > 0 || peopleIn(scope).length > 0)) {
    const name = words.every(isPreposition) ? ["someone"] : words;
    return findThing(scope, name, { verb, before, wants: "person" });
  }
  const start = words.findIndex((word) => !isPreposition(word));
  if (start === -1)
    return { things: INTO.has(preposition ?? "") ? placeFor(scope, verb, first) : [] };
  if (saysWhy(scope, verb, preposition, words)) return { things: [] };
  const isTool = TOOL.has(preposition ?? "");
  // A third thing, as in "in the well with the rope", adds nothing that a rule could use.
  const [name] = splitAt(words.slice(start), (word) => isPreposition(word) || word === "and");
  const found = findThing(scope, name, { verb: "", before, wants: isTool ? "tool" : undefined });
  const isNeeded = own !== "with" || (isTool && !name.includes("hands"));
  const isIdle = isTool || matches(scope.rooms, name).length > 0;
  return isNeeded || isWanted(scope, verb, found, isIdle) ? found : { things: [] };
}

/** "Ring the bell to celebrate", "take it for Mabel" */
function saysWhy(
  scope: Scope,
  verb: string,
  preposition: string | undefined,
  words: string[],
): boolean {
  if (preposition !== "to")
    return preposition === "for" || (preposition === "from" && verb === "use");
  const own = verbOf(scope, verb)?.preposition ?? "with";
  return own === "with" && !isNameWord(scope, words.at(-1) ?? "");
}

/** In "read the note on the door", the rest only says where or why. Any other rest is not understood. */
function isWanted(scope: Scope, verb: string, found: Found, isIdle: boolean): boolean {
  if ("things" in found)
    return triggersOf(scope, verb).some((it) => it.second === found.things[0]?.id);
  return found.problem.kind !== "reply" && !isIdle && !verbOf(scope, verb)?.passive;
}

/** "Chuck the magnet in" goes where a rule has a place for it. */
function placeFor(scope: Scope, verb: string, words: string[]): Entity[] {
  const [thing] = thingsAmong(scope, words);
  const places = triggersOf(scope, verb).filter(({ noun }) => noun === thing?.id);
  return scope.visible.filter(({ id }) => places.some(({ second }) => second === id)).slice(0, 1);
}

/** An unknown word comes before a question, since the command would fail even once answered. */
function worstProblem(results: Found[]): Parse {
  const problems = results.flatMap((it) => ("problem" in it ? it.problem : []));
  return problems.reduce((worst, it) =>
    worst.kind !== "puzzled" && it.kind === "puzzled" ? it : worst,
  );
}

/** To use something in hand on something elsewhere is to go there. */
function problemOf(scope: Scope, results: Found[], isUse: boolean): Parse {
  const problem = worstProblem(results);
  const isHeld = results.some(
    (it) => "things" in it && it.things.some(({ id }) => isCarried(scope, id)),
  );
  return problem.kind === "reply" ? { ...problem, isErrand: isUse && isHeld } : problem;
}

function findThings(scope: Scope, words: string[], slot: Slot): Found {
  if (!ALL.has(words[0] ?? "") || matches(scope.here, words).length > 0)
    return findList(scope, words, slot);
  const [wanted, , unwanted] = splitAt(words, (word) => EXCEPT.has(word));
  const named = matches(scope.here, wanted.slice(1)).map(({ id }) => id);
  // "Playing all alone"
  if (!named[0] && !/^(take|drop)$/.test(slot.verb) && !wanted.slice(1).every(isGrammar))
    return findList(scope, words, slot);
  const left = unwanted.filter((word) => !/^(for|from|than|not)$/.test(word));
  const before = `${slot.before} all except`;
  const excepted: Found = left[0] ? findList(scope, left, { ...slot, before }) : { things: [] };
  if ("problem" in excepted) return excepted;
  const things = allFor(scope, slot).filter(
    (thing) => !excepted.things.includes(thing) && (named.length === 0 || named.includes(thing.id)),
  );
  if (things.length > 0) return { things, guessed: excepted.guessed };
  const names = excepted.things.map(({ name }) => name.toLowerCase()).join(" and ");
  const command = names ? `${before} ${names}` : `${slot.before} all`;
  const text = stockLine(scope, "rooms.nothing-to", { command: slot.before });
  return { problem: reply(command, text) };
}

function allFor(scope: Scope, { verb, after = "" }: Slot): Entity[] {
  if (needsHolding(scope, verb)) return contentsOf(scope, PLAYER);
  if (verb !== "take") return listedHere(scope);
  const [source] = matches(scope.here, after.split(" "));
  const inside = scope.visible.filter(
    ({ id }) => source && holdersOf(scope, id).includes(source.id),
  );
  return (inside.length > 0 ? inside : listedHere(scope)).filter((thing) => thing.portable);
}

function findList(scope: Scope, words: string[], slot: Slot): Found {
  const items = words
    .join(" ")
    .split(/ ?(?:,|\band\b) ?/)
    .filter(Boolean)
    .slice(0, MAX_THINGS);
  if (items.length === 0) return { problem: askForRest(scope, slot.before) };
  const results = items.map((item, index) => {
    const before = [slot.before, ...items.slice(0, index).map((it) => `${it} and`)].join(" ");
    const later = items.slice(index + 1).map((it) => `and ${it}`);
    const after = [...later, slot.after].filter(Boolean).join(" ");
    return findThing(scope, item.split(" "), { ...slot, before, after });
  });
  if (results.some((found) => "problem" in found)) return { problem: worstProblem(results) };
  const found = results.filter((result) => "things" in result);
  const things = new Set(found.flatMap((result) => result.things));
  return { things: [...things], guessed: found.find(({ guessed }) => guessed)?.guessed };
}
