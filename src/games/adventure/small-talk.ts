// Tells a line's talk from its commands. Talk is passed over beside a command, and answered alone.
import type { CommandResult } from "./meta";
import { namedAmong } from "./parser/nouns";
import { coreOf } from "./parser/padding";
import { firstAction, guessedIf, type Meta, type Parse } from "./parser/parse";
import { isStoryVerb, type Scope } from "./parser/scope";
import { GAP } from "./state";
import { ruleInstead } from "./world/rules";
import { stockLine } from "./world/stock";
import { isCarried, isShut, opennessOf } from "./world/world";

/** Said beside a real command, these need no answer: "ok, go north, thanks". */
const SMALL_TALK: Meta[] = [
  "ok",
  "chatter",
  "amused",
  "sympathy",
  "thanks",
  "question",
  "greet",
  "save",
  "oops",
  "yes",
  "no",
];

const GESTURES = /^(sit|sleep|dance|sing)$/;
/** The verbs that a later command may depend on. */
const PREPARING = /^(go|goto|enter|climb|take|drop|put|open|close|lock|unlock|give|use|light)$/;
const AIM = /\b(my|find|(need|got|back|time) to)\b/;
const NAMES_A_THING = /\b(the|an?|that|to|at|up) |^\w+ \w+$/;
const COMPASS_MOVE = /^go (north|south|east|west)/;

export function metaOf(parse: Parse): Meta | undefined {
  return parse.kind === "meta" ? parse.meta : undefined;
}

/** Where a clause stands in its line. */
export interface Setting {
  /** Nothing has been played before it. */
  isOpening: boolean;
  /** AND or THEN ties it to a neighbour. */
  isJoined: boolean;
  endsSentence: boolean;
}

/** Words that touch nothing here are talk too, unless they are tied to a command. */
export function isTalk(parse: Parse, { isOpening, isJoined, endsSentence }: Setting): boolean {
  if (parse.isAside) return true;
  if (parse.kind === "meta") return parse.meta === "more" || SMALL_TALK.includes(parse.meta);
  if (parse.kind !== "puzzled") return false;
  const isUnknownVerb = !!parse.line?.startsWith(GAP);
  // "State of that beard. Put the ladder up."
  if (parse.readings?.length) return isOpening && endsSentence && isUnknownVerb;
  // "Bummer. North." and "Anything in the nest? Nosy me"
  return isOpening ? !!parse.isAbsent || isUnknownVerb : !isJoined && !isUnknownVerb;
}

/** One clause of a longer line, and what came of it. */
export interface Attempt {
  before: Scope;
  clause: string[];
  parse: Parse;
  endsSentence: boolean;
  done: CommandResult;
}

/**
 * Whether a clause that changed nothing was only talk after all: a guess ("wish me luck"), a failure
 * that names nothing ("down I get"), or more words for a deed just told ("and fish the crank out").
 */
export function cameToNothing(
  attempt: Attempt,
  last: CommandResult | undefined,
  isSequence: boolean,
): boolean {
  const { before, parse, done } = attempt;
  if (isPreamble(attempt)) return true;
  if (last && (isSameStep(attempt, last, isSequence) || isBesideTheStory(attempt))) return true;
  if (last && GESTURES.test(done.command ?? "") && !parse.guessed) return false;
  const isAsking = done.state.question !== null && !(last && parse.isUnfinished);
  if (done.event || done.state.world !== before.world || isAsking) return false;
  if (parse.kind === "meta" || COMPASS_MOVE.test(done.command ?? "")) return false;
  if (parse.guessed) return !isSequence && (parse.guessed === "typo" || !done.ok);
  if (last?.told?.length && last.state.justDone?.isUndoable) return isRestated(attempt, last);
  return isFigureOfSpeech(attempt);
}

/** "I need to hear this message. Run back!" and "I can hardly stand it. Listen!" begin with talk. */
function isPreamble({ clause, parse, endsSentence, done }: Attempt): boolean {
  const { question } = done.state;
  if (question) return endsSentence && question.kind === "missing";
  return parse.kind === "reply" && (endsSentence || !!clause[0]?.endsWith("ing"));
}

/** "Go east and let myself out" and "tie on the magnet and drop it down" are one step each. */
function isSameStep({ clause, done }: Attempt, last: CommandResult, isSequence: boolean): boolean {
  if (done.command === "go out") return COMPASS_MOVE.test(last.command ?? "");
  if (last.command?.startsWith("give") && clause.at(-1) === "yours") return true;
  if (done.command === "go back") return !isSequence && !!last.command?.startsWith("goto");
  return (
    !!last.told?.length && /^((drop|lower|let|send) it (down|in)|climb)$/.test(clause.join(" "))
  );
}

/** "Free soup!" is no rescue, since the story has no rule for one, and "down I get" takes nothing. */
function isFigureOfSpeech({ before, clause, parse, endsSentence, done }: Attempt): boolean {
  const action = firstAction(parse);
  const isIdle = action && !done.ok && !done.told?.length && !PREPARING.test(action.verb);
  if (isIdle && endsSentence) return true;
  if (action && isStoryVerb(before, action.verb) && !ruleInstead(before, action)) return !done.ok;
  const named = namedAmong([...before.here, ...before.rooms, ...before.elsewhere], clause);
  const isVague = named.length === 0 || clause.includes("my");
  return isVague && done.understood && !done.ok && !done.told?.length;
}

/** "Let me put my glasses on", "we need to fix this line" and "back to reality" ask for nothing here. */
function isBesideTheStory({ clause, parse }: Attempt): boolean {
  const text = clause.join(" ");
  if (parse.kind === "puzzled")
    return AIM.test(text) || !NAMES_A_THING.test(coreOf(clause).join(" "));
  return parse.kind === "reply" && !parse.question && AIM.test(text);
}

function isRestated({ before, clause, parse, done }: Attempt, last: CommandResult): boolean {
  const { verb = "", noun } = firstAction(parse) ?? {};
  if (parse.isUnfinished || (clause.includes("what") && clause.includes("it"))) return true;
  // "Climb up and fix it" may fail for a reason that the player needs to hear.
  if (before.hasWalked && done.told?.length && !verb.startsWith("go")) return false;
  const isSame =
    !noun ||
    clause.includes("it") ||
    isCarried(before, noun) ||
    last.state.lastThings.includes(noun);
  return (
    (isSame || verb.startsWith("go")) && parse.kind === "act" && (!done.ok || verb === "listen")
  );
}

/** A failure stops the rest of its line, unless it only asked for what is so already. */
export function stopsLine({ before, parse, done }: Attempt): boolean {
  if (done.ok) return false;
  const isIdle = !done.event && done.state.world === before.world && !done.state.question;
  if (parse.kind !== "act" || !isIdle || before.world.ending !== null) return true;
  if (!PREPARING.test(firstAction(parse)?.verb ?? "")) return false;
  return !parse.actions.every(({ verb, noun = "" }) => {
    const openness = opennessOf(before, noun);
    if (verb === "take") return isCarried(before, noun);
    if (verb === "open" || verb === "unlock") return openness === "open";
    return verb === "close" ? isShut(before, noun) : verb === "lock" && openness === "locked";
  });
}

/** Someone who is greeted beside a command answers, unless they have spoken or the story has moved on. */
export function greetingAmong(
  { world }: Scope,
  talk: Parse[],
  played: CommandResult[],
): Parse | undefined {
  const hasMovedOn = played.some(
    ({ command = "", state }) =>
      /^(ask|talk|give|show|go)/.test(command) || state.world.flags !== world.flags,
  );
  const isGreeted = !hasMovedOn && talk.some((parse) => metaOf(parse) === "greet");
  return isGreeted ? talk.find((parse) => firstAction(parse)?.verb === "talk") : undefined;
}

/** Kinds of talk, from the least worth answering to the most. */
const WEIGHTS = [
  "noise",
  ...SMALL_TALK,
  "reply",
  "suggestion",
  "name",
  "greeting",
  "shrug",
  "unclear order",
  "request",
  "answer",
];

function kindOf(scope: Scope, parse: Parse): string {
  if (parse.kind === "meta") {
    if (scope.state.offer && /^(yes|no)$/.test(parse.meta)) return "answer";
    if (parse.meta === "more") return "answer";
    return SMALL_TALK.includes(parse.meta) ? parse.meta : "request";
  }
  if (parse.kind === "puzzled") {
    if (!parse.isAside && (parse.readings?.length || parse.isAbsent)) return "unclear order";
    return parse.readings?.length ? "suggestion" : "noise";
  }
  const action = firstAction(parse);
  if (!action) return "reply";
  if (action.verb === "talk") return "greeting";
  if (action.second === "") return "shrug";
  return /^(examine|goto)$/.test(action.verb) && !parse.guessed ? "name" : "request";
}

/** What is answered in a line that is all talk. Of two that weigh the same, the later. */
export function weightiest(scope: Scope, talk: Parse[]): Parse {
  const weights = talk.map((parse) => WEIGHTS.indexOf(kindOf(scope, parse)));
  const parse = talk[weights.lastIndexOf(Math.max(...weights))];
  if (!parse) return { kind: "puzzled", text: stockLine(scope, "rooms.no-words") };
  // Among other talk, a place may be only exclaimed: "Amos! Where are you?"
  if (talk.length > 1 && firstAction(parse)?.verb === "goto") return guessedIf("doubt", parse);
  // Straight after an offer, idle talk may well be a way of saying yes.
  const { offer } = scope.state;
  const isIdle = /^(chatter|amused|suggestion)$/.test(kindOf(scope, parse));
  return isIdle && offer && !offer.isOld && scope.world.ending === null
    ? { kind: "puzzled", text: "", readings: [offer.accept] }
    : parse;
}
