// Tells a command from a question, a remark, or an attempt that could not be followed. Those three
// change the world only after asking, unless an attempt has the verb and the things of a story's rule.
import { GAP } from "../state";
import type { Action } from "../story/verbs";
import { perform } from "../world/perform";
import { ruleInstead, triggersOf } from "../world/rules";
import { obviousAction, spell } from "../world/spelling";
import { isCarried, isInView } from "../world/world";
import { hasRule, verbsFor, verbWord } from "./commands";
import { placesAmong } from "./directions";
import { readExactly } from "./exact";
import { ASKING_LEAVE, keywordIn, QUESTION, REMARK, STATEMENT } from "./idioms";
import { namedAmong, thingsAmong } from "./nouns";
import { coreOf, isLike } from "./padding";
import {
  act,
  asTalk,
  complaint,
  firstAction,
  fromIdiom,
  guessedIf,
  isUnderstood,
  type Parse,
} from "./parse";
import { isNameWord, isPerson, type Scope, verbOf } from "./scope";
import { calledOn, findTopic, listener, speakTo, withoutAddressee } from "./speech";
import { ARTICLES, DIRECTION_OF, isGrammar } from "./words";

const MAX_READINGS = 3;
const MANNER = /^\w+ing |^\w+ (him|her|them|you) /;
/** "I drive a minivan" has a subject, and nothing that makes it a wish or a request. */
const HABIT =
  /\bcome back to\b|^(?!.*\b(will|let|want|going|would like|better|(can|could|may|shall) (i|we|you))\b)(\w+ )?(i|we|you) /;
const NO_VERB = /\d|...(y|ing|ed|est|ful|ous|ic|s)$/;

/** Said to someone, or beside a thing's name, these are likelier part of the story. */
const WEAK_KEYWORDS = /^(hint|help|look|chatter|amused|sympathy)$/;

export function readClause(scope: Scope, words: string[]): Parse {
  const attempt = readExactly(scope, words);
  const isQuestion = isLike(words, QUESTION) && !(attempt && isLike(words, ASKING_LEAVE));
  const isTheirs = isQuestion && isForPerson(scope, words, attempt);
  // "Any tips" is no misspelling, and "how do I play" starts no game.
  const isWeak = (attempt?.isUnfinished || attempt?.guessed) && !hasRule(scope, attempt);
  const hasKeyword = (): boolean => keywordIn(words.join(" ")) !== undefined;
  const speech = isWeak && readSpeech(scope, words, attempt);
  if (speech) return speech;
  if (isUnderstood(attempt) && !isTheirs && !(isWeak && hasKeyword())) return attempt;

  const isIdle =
    isQuestion || isLike(attempt ? coreOf(words) : words, REMARK) || isLike(words, STATEMENT);
  const isOrder = !isIdle && (attempt?.kind === "puzzled" || beginsWithVerb(scope, coreOf(words)));
  if (isOrder && (!hasKeyword() || thingsAmong(scope, words)[0]))
    return puzzleOver(scope, words, attempt);
  const isLone =
    words.length === 1 && !isIdle && !isGrammar(words.join()) && !isPerson(scope, words.join());
  return (
    readTalk(scope, words, isQuestion) ??
    (isLone ? puzzleOver(scope, words) : readRemark(scope, words, isQuestion))
  );
}

/** After someone's name, half a command or a guess at one is likelier said to them. */
function readSpeech(scope: Scope, words: string[], attempt: Parse): Parse | undefined {
  const person = calledOn(scope, []);
  if (!person || words.length === 1) return undefined;
  const isTheirs = attempt.isUnfinished || findTopic(scope, person, words);
  return isTheirs ? asTalk(speakTo(scope, person, words)) : undefined;
}

/** "Where is the jail, Mabel?" is hers to answer, if she can. So is a question about what is elsewhere. */
function isForPerson(scope: Scope, words: string[], attempt: Parse | undefined): boolean {
  if (words.join(" ") === "who are you") return !!calledOn(scope, []);
  const isOpen = words.includes("you") || (attempt?.kind === "reply" && words.includes("about"));
  const person = calledOn(scope, words.slice(-1)) ?? (isOpen ? listener(scope) : undefined);
  return (
    !!person &&
    !/\b(say|saying|written|is on)\b/.test(words.join(" ")) &&
    !!findTopic(scope, person, withoutAddressee(scope, words))
  );
}

function readRemark(scope: Scope, words: string[], isQuestion: boolean): Parse {
  const readings = readingsOf(scope, words, false);
  if (readings.length > 0) return asTalk({ kind: "puzzled", text: "", readings });
  // A remark about a thing says more with its description than with a stock reply.
  const [thing] = words.includes("not")
    ? []
    : namedAmong(scope.here, words).filter((id) => !isPerson(scope, id));
  if (thing) return asTalk(act({ verb: "examine", noun: thing }));
  return fromIdiom(isQuestion ? "question" : "chatter");
}

/** Talk about the game, or talk that gets an answer in the story. */
function readTalk(scope: Scope, words: string[], isQuestion: boolean): Parse | undefined {
  const keyword = keywordIn(words.join(" "));
  const isWeak = keyword === "about" ? calledOn(scope, []) : WEAK_KEYWORDS.test(keyword ?? "");
  if (keyword && !isWeak) return { ...fromIdiom(keyword), isAside: !isQuestion };
  const answer = answerTo(scope, words, isQuestion);
  if (!answer) return keyword && asTalk(fromIdiom(keyword));
  const isAsked =
    isQuestion || /^(or|you (have not|have any\w*|know|seen|got)) /.test(words.join(" "));
  const isAside = !isAsked || !isTelling(scope, words, firstAction(answer));
  return { ...guessedIf("doubt", answer), isAside };
}

/** Beside a command, a question is answered if it names its subject and the answer changes nothing. */
function isTelling(scope: Scope, words: string[], action: Action | undefined): boolean {
  if (!action || changes(scope, action) || /^\w+ not (?!there|it|you)/.test(words.join(" ")))
    return false;
  if (action.verb !== "examine") return !!action.second;
  return namedAmong(scope.here, words).length > 0 && placesAmong(scope, words).length === 0;
}

function changes(scope: Scope, action: Action): boolean {
  return perform(scope.storyIndex, scope.world, action).world !== scope.world;
}

/** An order begins with its verb, even one that is not known. */
function beginsWithVerb(scope: Scope, [first = "", second = ""]: string[]): boolean {
  const isObject = ARTICLES.has(second) || /^(it|them|him|up|down|on|at)$/.test(second);
  return (isObject || isNameWord(scope, second)) && !isKnown(scope, first) && !NO_VERB.test(first);
}

function isKnown(scope: Scope, word: string): boolean {
  return isGrammar(word) || isNameWord(scope, word) || !!verbWord(scope, word);
}

/** Whoever is here answers if they can, and a question about a thing is met with a closer look. */
function answerTo(scope: Scope, words: string[], isQuestion: boolean): Parse | undefined {
  const text = words.join(" ");
  const named = calledOn(scope, isQuestion || text.startsWith("do not") ? words : []);
  const person = named ?? listener(scope);
  const said = withoutAddressee(scope, words);
  const isToThem = !!named || /\byour?\b/.test(text);
  const thing = thingsAmong(scope, words).find(({ kind }) => kind !== "person");
  const isAboutLooks = thing && !isToThem && isLike(words, /^(is|are|does|any|how \w+ is)/);
  const isSaid =
    isToThem || isQuestion || isLike(words, STATEMENT) || /^or |\b(me|need|want)\b/.test(text);
  if (person && isSaid && !isAboutLooks && findTopic(scope, person, said))
    return speakTo(scope, person, said);
  const keyword = named ? undefined : keywordIn(text);
  const isLook = thing && isQuestion && !isToThem && !/^(hint|help|look)$/.test(keyword ?? "");
  if (isLook) return act({ verb: "examine", noun: thing.id });
  if (keyword || !person || !(isQuestion || isToThem)) return undefined;
  // A greeting says more than a shrug, until it has been heard.
  const isMet = isQuestion && (scope.state.lastPerson === person.id || !!named);
  return speakTo(scope, person, isMet ? said : []);
}

function puzzleOver(scope: Scope, words: string[], attempt?: Parse): Parse {
  const [text, core] = [words.join(" "), coreOf(words)];
  const [deed] = ruledDeeds(scope, words, core.slice(0, 1));
  // Its last word must be accounted for: not "ring the bell tomorrow", nor "pop it in my mouth".
  const isWhole = isKnown(scope, core.at(-1) ?? "") && !/\b(not|of|away|from|in my)\b/.test(text);
  if (deed && deed.verb !== "take" && isWhole) return guessedIf("typo", act(deed));
  const readings = readingsOf(scope, words, true);
  // "Wish me luck", "cover your ears" and "bad crow" ask for no move.
  const isPersonal =
    /\b(your|me(?! \w+$))\b|wish/.test(text) ||
    (!attempt && !!calledOn({ ...scope, said: [] }, words));
  if (attempt?.kind === "puzzled") {
    // "..., holding on to the banister" and "... and fetch him home" only say how and why.
    const isManner = readings[0] ? /^\w+ing /.test(text) : MANNER.test(core.join(" "));
    const isTalk = isPersonal || (!readings[0] && core.length > 2);
    const isAside =
      attempt.isAside || isManner || HABIT.test(text) || (isTalk && !attempt.isAbsent);
    return { ...attempt, readings, isAside };
  }
  const isAside =
    isPersonal ||
    HABIT.test(text) ||
    (core.length > 1 && !(readings[0] && isGrammar(core[1] ?? "")));
  const [word = "", ...rest] = core;
  const unknown = complaint(scope, "rooms.unknown-word", isKnown(scope, word) ? [] : [word]);
  return { kind: "puzzled", text: unknown, line: [GAP, ...rest].join(" "), readings, isAside };
}

function verbsAmong(scope: Scope, words: string[]): string[] {
  return words.flatMap((word) => (isGrammar(word) ? [] : (verbsFor(scope, word) ?? [])));
}

/** The story's rules for one of these verbs and all the things named: "tie a knot round the magnet". */
function ruledDeeds(scope: Scope, words: string[], verbWords: string[]): Action[] {
  const named = thingsAmong(scope, words).map(({ id }) => id);
  return verbsAmong(scope, verbWords)
    .flatMap((verb) => (named.length > 0 ? triggersOf(scope, verb) : []))
    .filter((it) => named.every((id) => id === it.noun || id === it.second))
    .filter((it) => [it.noun, it.second].every((id) => !id || isInView(scope, id)))
    .filter((it) => ruleInstead(scope, it) === it.rule)
    .map(({ verb, noun, second }) => ({ verb, noun, second }));
}

/** Commands made of the words that are known. For a mere remark, only those that would do something. */
function readingsOf(scope: Scope, words: string[], isOrder: boolean): string[] {
  if (words.includes("not")) return [];
  const things = thingsAmong(scope, isOrder ? words : words.filter((word) => word !== "it"));
  const [first] = things;
  const tool = things.find(({ id }) => isCarried(scope, id));
  const use = { verb: "use", noun: tool?.id, second: things.find((it) => it !== tool)?.id };
  const others = words.filter((word) => !isNameWord(scope, word));
  const verb = verbsAmong(scope, others).find(
    (id) => id !== "go" && verbOf(scope, id)?.noun === "required",
  );
  const isApt = (action: Action): boolean => first?.portable || hasRule(scope, act(action));
  const ways = words.filter(
    (word) => DIRECTION_OF.has(word) && word.length > 3 && !isGrammar(word),
  );
  const obvious = first ? [obviousAction(scope, first)] : [];
  const actions = [
    ...ruledDeeds(scope, words, others).slice(0, 1),
    ...(tool && use.second && changes(scope, use) ? [use] : []),
    ...(isOrder && first && verb ? [{ verb, noun: first.id }].filter(isApt) : []),
    ...ways.map((word) => ({ verb: "go", noun: DIRECTION_OF.get(word) })),
    ...placesAmong(scope, words).map((noun) => ({ verb: "goto", noun })),
    ...(isOrder && first
      ? [{ verb: "examine", noun: first.id }, ...obvious]
      : obvious.filter((it) => changes(scope, it))),
  ];
  // Two commands that would get the same reply are one reading.
  const replies = actions.map((it) =>
    JSON.stringify(perform(scope.storyIndex, scope.world, it).parts),
  );
  return actions
    .filter((_, at) => replies.indexOf(replies[at] ?? "") === at)
    .map((it) => spell(scope.storyIndex, it))
    .slice(0, MAX_READINGS);
}
