// Finds where a clause ends. Texts often lack punctuation, so it may end at a new thought:
//
//   kinda useless | but i will bring it | like she said
import { isVerb, verbWord } from "./commands";
import { ASKING_LEAVE, QUESTION } from "./idioms";
import { matches } from "./nouns";
import { coreOf, isLike, leadInLength } from "./padding";
import { isNameWord, type Scope } from "./scope";
import { addressee } from "./speech";
import { ARTICLES, anyOf, DIRECTION_OF, isGrammar, SEPARATORS, splitAt } from "./words";

const NEW_THOUGHT = new RegExp(
  `^${anyOf(`(i|we)(?! (go|get|come)\\b)|s?he|they|you (never|know)|its|(can|could|shall|may) (i|we)
    (it|that|this|there) (is|was|will|might|looks)|might (be|help|come|as)|hope|wh(y|at|o|en)|how|thanks|time to
    if|like|as|without|give me|where (is|can)|(that|which) (i|we|you|s?he)`)} \\w`,
);

/** These open a thought whatever came before them. */
const FRESH_START = /^(so(?! far| much)|but|ok|now|let|because|since|before|while) \w/;

const RUNS_ON = /^(all|everything|to) |^(is|was|are|am) so$/;

/** What follows these is reported, supposed or denied, and so is no command. */
const GOVERNING =
  /\b(if|whether|wonder|never|no way|said|thought|wish|hope|not (think|sure|know|want)|(ask|tell|say|order|beg)(ing)?|so (that|the|you))\b|\b(when|while|before|because|since|as|not|has|what)$/;

const VERBLESS_DEED = /^(going|back|off|to|up|down|out|over|on)|^\w+ in(to)? /;

const TWO_MOVES = /^(([nsewud]|[ns][ew]|north|south|east|west)( |$)){2}$/;

export function trimmed(words: string[]): string[] {
  const isWord = (word: string): boolean => !SEPARATORS.has(word);
  return words.slice(Math.max(words.findIndex(isWord), 0), words.findLastIndex(isWord) + 1);
}

export function firstClause(scope: Scope, words: string[]): [clause: string[], rest: string[]] {
  const start = leadInLength(words);
  const hasVerb = !!verbWord(scope, words[start] ?? "");
  const [clause] = splitAt(words, (word, at) => {
    if (/^[.,]$|^then$/.test(word) && (at <= start || word !== ",")) return true;
    if (at <= start) return false;
    if (SEPARATORS.has(word)) return separates(scope, words.slice(at), hasVerb);
    return beginsThought(scope, words.slice(0, at), words.slice(at, at + 3), hasVerb);
  });
  return [trimmed(clause), trimmed(words.slice(clause.length))];
}

/** After a verb, a comma or an AND may only join the things in a list. */
function separates(scope: Scope, tail: string[], hasVerb: boolean): boolean {
  const [next] = splitAt(trimmed(tail), (word) => SEPARATORS.has(word));
  const isThing =
    matches(scope.here, coreOf(next))[0] && !addressee(scope, next) && next.at(-1) !== "up";
  if (hasVerb && isThing) return false;
  const isCommand = isVerb(scope, next[0]) || DIRECTION_OF.has(next.join());
  return tail[0] === "," || next.length > 1 || isCommand;
}

function beginsThought(scope: Scope, head: string[], tail: string[], hasVerb: boolean): boolean {
  const [before = "", word = "", after = "."] = [head.at(-1), ...tail];
  const isOnlyVerb = (it: string): boolean => isVerb(scope, it) && !isNameWord(scope, it);
  const isSpeaker = /^(i|we)$/.test(word);
  if (TWO_MOVES.test([...head, word].join(" "))) return true;
  if (FRESH_START.test(tail.join(" "))) return !RUNS_ON.test(`${before} ${word}`);
  const isPurpose =
    word === "to" && isVerb(scope, after) && (isOnlyVerb(after) || ARTICLES.has(tail[2] ?? ""));
  if (!(isPurpose || isOnlyVerb(word) || NEW_THOUGHT.test(tail.join(" ")))) return false;
  const isAsking = isLike(head, QUESTION) && !isLike(head, ASKING_LEAVE);
  const isWish = isSpeaker && head.length > 2 && /^(want|would|will)$/.test(after);
  if ((isAsking && !isWish) || GOVERNING.test(head.join(" "))) return false;
  if (isSpeaker) return !/^(where|way|do|are|have|am)$/.test(before);
  if (isOnlyVerb(before)) return false;
  if (isPurpose)
    return hasVerb ? !isLike(head, /^use |^(?!going)\w+ing$/) : isLike(head, VERBLESS_DEED);
  if (isOnlyVerb(word)) return beginsCommand(scope, head, tail, hasVerb);
  const isPossessive = word === "its" && isNameWord(scope, after);
  return !isPossessive && !/^(to|at|with|for|on|where|do|are|have)$/.test(before);
}

/** A verb begins a command if it has no subject and does have an object. */
function beginsCommand(scope: Scope, head: string[], tail: string[], hasVerb: boolean): boolean {
  const [verb, after = "."] = tail;
  if (verb === "have" && !hasVerb) return false;
  const before = head.at(-1) ?? "";
  const hasSubject = isGrammar(before)
    ? !/^(it|them|here|there|yet)$/.test(before)
    : head.at(-2) === "the" && !hasVerb && after !== "it";
  const hasObject =
    isGrammar(after) || after === "going" || isNameWord(scope, after) || DIRECTION_OF.has(after);
  return !hasSubject && hasObject && !SEPARATORS.has(after) && !head.slice(-3).includes("a");
}
