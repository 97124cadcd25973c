// The parser's front door. It reads a line one clause at a time, since each command may change what
// the next one's words mean.
//
// Its rule: a clause is a command only if its verb and its objects are all accounted for. Any other
// clause is talk, or is puzzled over and given its likeliest readings.
import { firstClause, trimmed } from "./clauses";
import { isVerb, verbWord } from "./commands";
import { placesAmong } from "./directions";
import { readExactly } from "./exact";
import { idiomOf } from "./idioms";
import { coreOf, isLike, leadInLength, tidy } from "./padding";
import {
  act,
  asTalk,
  firstAction,
  fromIdiom,
  guessedIf,
  isUnderstood,
  type Parse,
  walkTo,
} from "./parse";
import { readClause } from "./remarks";
import type { Scope } from "./scope";
import { addressee, speakTo } from "./speech";
import { ARTICLES, isGrammar, SEPARATORS, splitAt } from "./words";

/** What comes between a clause and the next: the end of a sentence, or AND or THEN. */
export type Joiner = "stop" | "word";

interface Next {
  parse: Parse;
  /** The words that were read, and those still to be. */
  clause: string[];
  rest: string[];
  joiner?: Joiner;
}

export function readNext(scope: Scope, line: string[]): Next {
  const words = trimmed(tidy(scope, line));
  const addressed = readAddress(scope, words);
  if (addressed) return addressed;
  const [clause, rest] = firstClause(scope, words);
  const isPurpose = clause[0] === "to" && isVerb(scope, clause[1]) && scope.said.length > 0;
  const parse = isPurpose ? readPurpose(scope, clause.slice(1)) : readClause(scope, clause);
  if (rest.length > 0 && parse.isUnfinished && !/^(you|no)$/.test(clause[0] ?? "")) {
    // Speech recognition puts a stop at each pause: "Go. North."
    const [more, later] = firstClause(scope, rest);
    const joined = readExactly(scope, [...clause, ...more]);
    if (joined?.kind === "act" && !joined.guessed) return { parse: joined, clause, rest: later };
  }
  if (rest.length > 0 && clause.join(" ") === "let us go" && !scope.said[0])
    return { parse: fromIdiom("chatter"), clause, rest };
  if (rest.length > 0 && isExclaimed(parse, clause, words.slice(clause.length)))
    return { parse: asTalk(parse), clause, rest };
  const joiner = joinerAmong(words.slice(clause.length, words.length - rest.length));
  return walkFirst(scope, { parse, clause, rest, joiner }, words);
}

function joinerAmong(between: string[]): Joiner | undefined {
  if (between.includes("and") || between.includes("then")) return "word";
  return between.includes(".") ? "stop" : undefined;
}

/** Where one goes to do something, the something is done next. Any other purpose is only talk. */
function readPurpose(scope: Scope, deed: string[]): Parse {
  const isAim =
    /^(see|find|look|check|get|bring|fetch)$/.test(deed[0] ?? "") && !deed.includes("with");
  const isDone = scope.hasWalked && !isAim;
  const parse = isDone && readClause(scope, deed);
  return parse && parse.kind !== "puzzled" ? parse : fromIdiom("chatter");
}

const EXCLAIMED = /^(what|huh|eh|wait|next|go on|time to find .+)$/;

/** With more to come, a stray word asks for nothing: "What? North", "look | i found it". */
function isExclaimed(parse: Parse, clause: string[], [next = ".", after = ""]: string[]): boolean {
  if (parse.isUnfinished || isLike(clause, EXCLAIMED)) return true;
  const [word = "", other] = coreOf(clause);
  if (!other && (next === "," ? parse.guessed : next === "and" && ARTICLES.has(after))) return true;
  return (
    !SEPARATORS.has(next) &&
    !other &&
    (parse.kind !== "act" || /^(look|in|out|here|back)/.test(word))
  );
}

const SPOKEN_OF =
  /^((is|was|has) (?!th|it|any|s?he)|(\w+[^sai]s|said|by|and|will be)\b(?<!yes|its|thanks))/;

/** Takes a name that is called out from its sentence. An order straight after it is for them. */
function readAddress(scope: Scope, words: string[]): Next | undefined {
  const [sentence] = splitAt(words, (word) => word === ".");
  const at = sentence.findIndex(
    (word, index) =>
      !isGrammar(word) &&
      !isVerb(scope, word) &&
      addressee(scope, sentence.slice(index, index + 1)),
  );
  if (at === -1) return undefined;
  const [person, after = []] = addressee(scope, sentence.slice(at)) ?? [];
  if (!person || !isCalledOut(scope, sentence, at, after)) return undefined;
  const clause = sentence.slice(at, sentence.length - after.length);
  const [speech, later] = firstClause(scope, trimmed(after));
  const isTheirs = at === 0 && isVerb(scope, speech[0]) && !/^(him|her)$/.test(speech[1] ?? "");
  const order = isTheirs && speakTo(scope, person, speech);
  if (order) {
    const parse = { ...order, isAside: firstAction(order)?.verb === "talk" };
    return { parse, clause, rest: [...later, ...words.slice(sentence.length)] };
  }
  const rest = trimmed(words.toSpliced(at, clause.length, ","));
  return { parse: asTalk(act({ verb: "talk", noun: person.id })), clause, rest };
}

/** "Hi Mabel, …" and "here you go Viola" call to someone, but "Mabel looks sad" does not. */
function isCalledOut(scope: Scope, sentence: string[], at: number, after: string[]): boolean {
  const last = sentence[at - 1] ?? "";
  const isGreeted = /^(greet|save|yes)$/.test(idiomOf(sentence.slice(0, at).join(" ")) ?? "");
  if (isGreeted || (leadInLength(sentence) >= at && !(last && isGrammar(last))))
    return !SPOKEN_OF.test(after.join(" "));
  const endsSpeech = /^(,|it|you|yours|go|ok|here|there|this|wrong)$/.test(last);
  const isObject = isGrammar(last) || (verbWord(scope, last) && sentence[at - 2] !== "your");
  const isSentence = at > 2 || sentence.some((word) => /^your?$/.test(word));
  return (after[0] ?? ",") === "," && (endsSpeech || (isSentence && !isObject));
}

/** "Go and ask Mabel" and "run back and tell Mabel" walk to her first, however far she is. */
function walkFirst(scope: Scope, next: Next, words: string[]): Next {
  const { parse, clause } = next;
  // "Take the crank to Viola at the gorge"
  const where = parse.kind === "puzzled" && !parse.isAside ? clause.lastIndexOf("at") : -1;
  const [there] = where > 1 ? placesAmong(scope, clause.slice(where)) : [];
  if (there) return { parse: walkTo(there), clause, rest: words };
  // Someone not yet met is known only as a name for their room.
  const at = clause.findIndex((word) => /^(talk|speak|chat|word)$/.test(word));
  if (at !== -1 && firstAction(parse)?.verb === "goto" && !scope.hasWalked)
    return { parse, clause, rest: ["talk", ...words.slice(at + 1)] };
  return walkForErrand(scope, next, words);
}

/** Walks to where the thing or the person of an errand was seen. */
function walkForErrand(scope: Scope, next: Next, words: string[]): Next {
  const { parse, clause, rest } = next;
  const isBack =
    parse.kind === "act" &&
    rest.length > 0 &&
    (parse.command === "go back" || isLike(clause, /^go back$/));
  const [errand] = isBack ? firstClause(scope, rest) : [];
  const deed = errand ? readExactly(scope, errand) : parse;
  const [room] = errand && !isUnderstood(deed) ? placesAmong(scope, ["to", ...errand]) : [];
  if (room) return { parse: walkTo(room), clause, rest };
  if (deed?.kind !== "reply" || !deed.room) return next;
  const isThere =
    !deed.command.startsWith("find") && placesAmong(scope, clause).includes(deed.room);
  const isGoing =
    isBack || deed.isErrand || isThere || isLike(clause, /^(go|going|back|off|come) /);
  if (!isGoing) return next;
  const walk = guessedIf(deed.guessed && "doubt", walkTo(deed.room));
  return { parse: walk, clause, rest: isBack || deed.command.startsWith("find") ? rest : words };
}
