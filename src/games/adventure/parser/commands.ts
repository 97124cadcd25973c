import { rootsOf } from "../../../lang/en/spelling";
import { triggersOf, triggersOn } from "../world/rules";
import { readFind, readMovement } from "./directions";
import { isIdiom } from "./idioms";
import { matches, namedAmong } from "./nouns";
import { readObjects } from "./objects";
import { act, firstAction, fromIdiom, type Parse } from "./parse";
import { isNameWord, isStoryVerb, type Scope, verbOf } from "./scope";
import { readConversation, readSay } from "./speech";
import { DIRECTION_OF, keyWords, PREPOSITIONS, wordSet } from "./words";

// Reads a clause that begins with a verb.

const MAX_VERB_WORDS = 4;
const PARTICLES = wordSet("up down on off out over away back open behind in aside together");

interface VerbSplit {
  verbs: string[];
  rest: string[];
}

/** A verb as it stands in an order. I is one only as a whole command. */
export function isVerb({ lexicon }: Scope, word = ""): boolean {
  return word !== "i" && lexicon.verbWords.has(word);
}

/** The verb that a word is, or is a form of: "opening", "grabbed", "takes". */
export function verbWord({ lexicon }: Scope, word: string): string | undefined {
  if (lexicon.verbWords.has(word)) return word;
  if (/^(sound|look|feel|smell|play)s$/.test(word)) return undefined;
  return rootsOf(word).find((root) => lexicon.verbWords.has(root));
}

/** The verbs that one word may mean. */
export function verbsFor(scope: Scope, word: string): string[] | undefined {
  return scope.lexicon.verbs.get(verbWord(scope, word) ?? "");
}

/** Each way of taking the first words for a verb, longest first. */
function verbSplits(scope: Scope, [typed = "", ...after]: string[]): VerbSplit[] {
  const first = verbWord(scope, typed);
  if (!first) return [];
  const found: VerbSplit[] = [];
  const add = (phrase: string[], rest: string[]): void => {
    const verbs = scope.lexicon.verbs.get(phrase.join(" "));
    if (verbs) found.push({ verbs, rest });
  };
  for (let length = Math.min(after.length, MAX_VERB_WORDS - 1); length > 0; length--) {
    add([first, ...after.slice(0, length)], after.slice(length));
  }
  // "pick it up", "turn the lamp on with the match"; but not "put the hat on the peg".
  const isEnd = (next = "of"): boolean => next === "of" || PREPOSITIONS.has(next);
  const at = after.findIndex(
    (word, index) => index > 0 && PARTICLES.has(word) && isEnd(after[index + 1]),
  );
  const around = after.map((word, index) => (index === at + 1 && word === "of" ? "from" : word));
  const heads = at === -1 ? [] : new Set([first, ...(scope.lexicon.verbs.get(first) ?? [])]);
  for (const head of heads) add([head, after[at] ?? ""], around.toSpliced(at, 1));
  const isPreposition =
    PREPOSITIONS.has(after[at] ?? "") && !/^(with|using)$/.test(after[at + 1] ?? "");
  const isWay = /^(go|climb|walk|head|run)$/.test(first);
  add([first], at === -1 || isPreposition || isWay ? after : after.toSpliced(at, 1));
  return found;
}

/** Undefined if the clause does not begin with a verb. */
export function readCommand(scope: Scope, words: string[]): Parse | undefined {
  // "Go ask Mabel", "try ring the bell"
  const [first = "", second = ""] = words;
  const isErrand =
    /^(go|try|come)$/.test(first) &&
    words.length > (first === "try" ? 1 : 2) &&
    !isNameWord(scope, second);
  if (isErrand && isVerb(scope, second)) return readCommand(scope, words.slice(1));
  let puzzled: Parse | undefined;
  for (const { verbs, rest } of verbSplits(scope, words)) {
    const parses = verbs.flatMap((verb) => readRest(scope, verb, rest) ?? []);
    const understood = parses.filter(({ kind }) => kind !== "puzzled");
    const parse = likeliest(scope, understood);
    if (parse) return parse;
    puzzled ??= parses[0];
  }
  return puzzled;
}

/** Of the verbs that share a word, one that the story has a rule for here; else a built-in one. */
function likeliest(scope: Scope, parses: Parse[]): Parse | undefined {
  const isPlain = (it: Parse): boolean => {
    const verb = firstAction(it)?.verb;
    return !isStoryVerb(scope, verb) && verb !== "enter" && !it.guessed;
  };
  return parses.find((it) => hasRule(scope, it)) ?? parses.find(isPlain) ?? parses[0];
}

export function hasRule(scope: Scope, parse: Parse | undefined): boolean {
  return triggersOn(scope, firstAction(parse) ?? { verb: "" }).length > 0;
}

function readRest(scope: Scope, verb: string, rest: string[]): Parse | undefined {
  if (/^(go|goto|enter|climb|approach)$/.test(verb)) return readMovement(scope, verb, rest);
  if (/^(look|examine|search)$/.test(verb)) return readLooking(scope, verb, rest);
  if (verb === "talk" || verb === "ask") return readConversation(scope, verb, rest);
  if (verb === "say") return readSay(scope, rest);
  if (verb === "leave") return readLeave(scope, rest);
  if (verb === "find") return rest.length > 0 ? readFind(scope, rest) : undefined;
  // A story may give HINT or UNDO more words, as it can any verb.
  const isFree = rest.length === 0 && triggersOf(scope, verb).length === 0;
  if (isFree && isIdiom(verb)) return fromIdiom(verb);
  if (verbOf(scope, verb)?.noun !== "none") return readObjects(scope, verb, rest);
  return rest.length === 0 ? act({ verb }) : undefined;
}

/** LEAVE goes out of this room, and drops anything else. */
function readLeave(scope: Scope, rest: string[]): Parse {
  if (rest.some((word) => DIRECTION_OF.has(word) || word === "for"))
    return readMovement(scope, "go", rest);
  const isRoom = matches(scope.rooms, rest).some(({ id }) => id === scope.world.room);
  const isOut = isRoom || rest.length === 0 || WHOLE_ROOM.test(keyWords(rest).join());
  return isOut ? readMovement(scope, "go", ["out"]) : readObjects(scope, "drop", rest);
}

const WHOLE_ROOM = /^(room|place|area|surrounding|building|town|everything|all|here)$/;

/** Looking at a thing, at a room or in a direction. */
function readLooking(scope: Scope, verb: string, rest: string[]): Parse {
  const name = keyWords(rest).join(" ");
  const isAimless = name === "" && !/\b(at|this|that|her)$/.test(rest.join());
  const isPointed =
    rest.length === 0 && !scope.hasWalked && namedAmong(scope.here, scope.said).length > 0;
  if (isAimless && !isPointed && (verb === "look" || rest[0] === "around"))
    return act({ verb: "look" });
  const rooms = matches(scope.rooms, rest).map(({ id }) => id);
  if (matches(scope.here, rest).length === 0) {
    if (rest.length < 4 && DIRECTION_OF.has(rest.at(-1) ?? "")) return act({ verb: "exits" });
    if (WHOLE_ROOM.test(name) || rooms.includes(scope.world.room)) return act({ verb: "look" });
    const isSeenRoom = rooms.some((id) => scope.world.visited.includes(id));
    if (isSeenRoom && matches(scope.elsewhere, rest).length === 0) return readFind(scope, rest);
  }
  const things = rest.length === 0 && (verb === "search" || isPointed) ? ["it"] : rest;
  return readObjects(scope, verb === "look" ? "examine" : verb, things);
}
