import { readNumber } from "../../../lang/numbers";
import { correctTypo } from "../../../text/typos";
import { GAP, type Question } from "../state";
import { readNext } from "./chain";
import { verbWord } from "./commands";
import { idiomOf } from "./idioms";
import { best, matches } from "./nouns";
import { coreOf, tidy } from "./padding";
import { isNameWord, type Scope } from "./scope";
import { DIRECTION_OF, isGrammar, PREPOSITIONS, splitAt, toWords, wordSet } from "./words";

// A line may answer the last reply. If so, it stands for the command that it completes.

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split(" ");
const AROUND_A_CHOICE = wordSet(
  "the number option no one of those i guess think mean meant please yes yeah ya yep ok . ,",
);
const CORRECTION = /^(?:\*|(?:(?:oops|o|sorry|no|i meant?)\b[ ,.:!]*)+)(.+)$|^(.+)\*$/;

/** The words to play for this line. */
export function wordsToPlay(scope: Scope, text: string): string[] {
  const { question } = scope.state;
  const correction = CORRECTION.exec(text);
  const words = toWords(text);
  if (question?.kind === "mistake" && question.line && correction) {
    const fixed = toWords(correction[1] ?? correction[2] ?? "");
    const filled = fill(question.line, fixed);
    const isNew = fixed.length > 1 && verbWord(scope, fixed[0] ?? "") && isCommand(scope, fixed);
    return isCommand(scope, filled) && !isNew ? filled : fixed;
  }
  return (question && answer(scope, question, words)) ?? words;
}

function answer(scope: Scope, question: Question, words: string[]): string[] | undefined {
  const tidied = tidy(scope, words).filter((word) => word !== "," && word !== ".");
  const core = coreOf(tidied);
  if (question.kind === "confirm") return pickReading([question.line], tidied);
  if (question.kind === "mistake") {
    // "Number 2, that's where she is"
    const [opening] = splitAt(words, (word) => word === "," || word === ".");
    const digit = /^(?:number |option )?(\d)(?: \D+)?$/.exec(opening.join(" "))?.slice(1);
    const { readings = [] } = question;
    const closing = words.slice(words.findLastIndex((word) => /^(but|\.)$/.test(word)) + 1);
    const named = [opening, closing].map((part) => readingNamed(readings, tidy(scope, part)));
    return pickReading(readings, digit ?? tidied) ?? named.find(Boolean);
  }
  if (question.kind === "missing") return complete(scope, question.line, core);
  if (question.kind !== "which") return undefined;
  const name = pick(scope, question.options, words) ?? pick(scope, question.options, core);
  return name === undefined ? undefined : fill(question.line, name.split(" "));
}

/** Digits have been read by the engine. A yes takes the likeliest. */
function pickReading(readings: string[], words: string[]): string[] | undefined {
  const idiom = idiomOf(words.join(" ").replace(/^n$/, "no"));
  if (idiom === "no" && readings.length > 0) return ["never", "mind"];
  const line = idiom === "yes" || idiom === "ok" ? readings[0] : undefined;
  return line === undefined ? readingNamed(readings, words) : toWords(line);
}

/** The one reading that the words number or name: "the first one", "the yard yeah". */
function readingNamed(readings: string[], words: string[]): string[] | undefined {
  const lines = readings.map(toWords);
  const telling = words.filter((word) => !AROUND_A_CHOICE.has(word));
  const [named, other] = lines.filter((line) => telling.every((word) => line.includes(word)));
  const isNamed = !other && !words.includes("no") && !telling.every(isGrammar);
  return lines[numberAmong(words, lines.length) - 1] ?? (isNamed ? named : undefined);
}

/** "The second one" is 2. Zero if the words are no number. */
function numberAmong(words: string[], count: number): number {
  const said = words
    .filter((word) => !AROUND_A_CHOICE.has(word))
    .join(" ")
    .replace(/(?<=\w) 1$/, "");
  if (said === "" && words.includes("one")) return 1;
  const ordinal = said === "last" ? count : ORDINALS.indexOf(said) + 1;
  return readNumber(said.replace(/(?<=\d)(st|nd|rd|th)$/, "")) ?? ordinal;
}

function pick(scope: Scope, ids: string[], words: string[]): string | undefined {
  const options = ids.flatMap((id) => scope.lexicon.entities.get(id) ?? []);
  const telling = words.filter((word) => !AROUND_A_CHOICE.has(word));
  if (/^(both|all)$/.test(telling.join())) return options.map(({ exact }) => exact).join(" and ");
  const number = numberAmong(words, options.length);
  if (number > 0) return options[number - 1]?.exact;
  const known = options.flatMap((names) => [...names.words]);
  const mended = telling.map((word) => correctTypo(word, known, "one key") ?? word);
  const [only, other] = best(matches(options, mended));
  return other ? undefined : options.find(({ id }) => id === only?.id)?.exact;
}

function complete(scope: Scope, line: string, words: string[]): string[] | undefined {
  const noun = PREPOSITIONS.has(words[0] ?? "") && words.length > 1 ? words.slice(1) : words;
  const [first = ""] = noun;
  if (matches(scope.here, noun).length === 0) {
    if (verbWord(scope, first) || DIRECTION_OF.has(first)) return undefined;
    if (readNext(scope, noun).parse.kind === "meta") return undefined;
  }
  const filled = fill(
    line,
    noun.slice(0, noun.findLastIndex((it) => isNameWord(scope, it)) + 1 || undefined),
  );
  return isCommand(scope, filled) || !isCommand(scope, words) ? filled : undefined;
}

function fill(line: string, words: string[]): string[] {
  return toWords(line.replace(GAP, ` ${words.join(" ")} `));
}

function isCommand(scope: Scope, words: string[]): boolean {
  const { parse } = readNext(scope, words);
  return (
    parse.kind !== "puzzled" && !(parse.kind === "meta" && /chatter|question/.test(parse.meta))
  );
}
