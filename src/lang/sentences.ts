// A move is often sent with a remark beside it: "ugh, 15. hit me", "yeah do it i got nothing".
import type { LineId } from "./packs";
import { withoutPoliteness } from "./politeness";
import { respelled } from "./spelling";
import type { Wording } from "./wording";

/** A comma after an opening I ends nothing, since "I, er, dunno" is no guess of I. */
const SENTENCE_END = /(?:[.!?;]+| ?\p{Extended_Pictographic}+|(?<!(?:^|[.,!?] )i),) /u;
/** "8, no 9" */
const CORRECTED = /[,.]+ no,? (?=(\d+|\p{L})$)/u;
const MOST_SENTENCES = 6;
const MOST_WORDS = 32;

export function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_END);
}

/** What a part means, if it says nothing else. */
type Reader<Meaning> = (part: string, isLast: boolean) => Meaning | undefined;

/** The answer that begins at this word, among other words. */
export type Finder<Meaning> = (words: string[], at: number) => Found<Meaning> | undefined;

export interface Found<Meaning> {
  meaning: Meaning;
  /** In words. */
  length: number;
}

interface Answer<Meaning> {
  meaning: Meaning;
  /** It is all of its part, or opens it. */
  isDirect: boolean;
  /** The place of its part in the text. */
  index: number;
}

/**
 * Reads a text whole, or else a sentence or a clause at a time, passing over those that mean nothing.
 * A direct answer outranks one that is only mentioned. Undefined if two answers differ, unless the
 * later is a correction or a conclusion, or if a later part takes the answer back: "hit? no".
 */
export function readAmongRemarks<Meaning>(
  typed: string,
  read: Reader<Meaning>,
  wording: Wording,
  find?: Finder<Meaning>,
): Meaning | undefined {
  if (typed.split(" ").length > MOST_WORDS) return undefined;
  const text = respelled(typed, wording).replace(CORRECTED, ", i mean ");
  const whole = read(text, true);
  const sentences = sentencesOf(text);
  if (whole !== undefined || sentences.length > MOST_SENTENCES) return whole;

  const parts = sentences.flatMap((sentence, at) =>
    read(sentence, at === sentences.length - 1) === undefined
      ? clausesOf(sentence, wording)
      : sentence,
  );
  const answers = parts.flatMap((part, index): Answer<Meaning>[] => {
    const meaning = read(part, index === parts.length - 1);
    if (meaning !== undefined) return [{ meaning, isDirect: true, index }];
    return find ? answersAmong(part, find, wording).map((it) => ({ ...it, index })) : [];
  });
  const concludes = ({ index }: Answer<Meaning>): boolean =>
    beginsWith(parts[index]?.split(" ") ?? [], "words.but", wording);
  const direct = answers.filter((it) => it.isDirect || concludes(it));
  const weighed = direct.length > 0 ? direct : answers;
  const last = weighed.at(-1);
  if (!last || parts.slice(last.index + 1).some((part) => takesBack(part, wording)))
    return undefined;
  const rivals = weighed.filter(({ index }) => index === last.index || !concludes(last));
  return rivals.every(({ meaning }) => meaning === last.meaning) ? last.meaning : undefined;
}

/** The answers in a part, up to the first word that denies, supposes or asks about what follows. */
function answersAmong<Meaning>(
  part: string,
  find: Finder<Meaning>,
  wording: Wording,
): Omit<Answer<Meaning>, "index">[] {
  const words = wordsIn(withoutPoliteness(part, wording));
  const answers: Omit<Answer<Meaning>, "index">[] = [];
  for (let at = 0; at < words.length; ) {
    const found = find(words, at);
    const opener = phraseLength(words, at, "words.but", wording);
    if (found)
      answers.push({ meaning: found.meaning, isDirect: at === 0 || !!answers[0]?.isDirect });
    else if (opener === 0 && !isPlainTalk(words.slice(at, at + 1), wording)) break;
    at += found?.length ?? Math.max(opener, 1);
  }
  return answers;
}

/** Words without their apostrophes or any punctuation. */
export function wordsIn(text: string): string[] {
  return text.replaceAll("'", "").match(/(?:-(?=\d))?[\p{L}\p{M}\p{N}#]+/gu) ?? [];
}

const MOST_WORDS_IN_A_REFUSAL = 3;

/** "No" and "not a chance" do, but "not risking it" and "don't laugh" only comment. */
function takesBack(part: string, wording: Wording): boolean {
  const words = wordsIn(part);
  const isRefusal =
    (words.length > 1 && wording.means(words.at(-1) ?? "", "words.no")) ||
    wording.means(words.join(" "), "words.no");
  return (
    isRefusal &&
    words.length <= MOST_WORDS_IN_A_REFUSAL &&
    !wording.means(words.at(-2) ?? "", "words.hesitation")
  );
}

/** Cuts before each word that opens a clause, unless what came before denies or supposes it. */
function clausesOf(sentence: string, wording: Wording): string[] {
  const clauses: string[][] = [[]];
  const words = sentence.split(" ");
  for (const [at, word] of words.entries()) {
    const clause = clauses.at(-1) ?? [];
    const isGoverned = !isPlainTalk(clause, wording);
    const isFresh = beginsWith(words.slice(at), "words.but", wording);
    const isNamed = /^(an|letter)$/.test(words[at - 1] ?? "");
    const opens = isFresh || (!isGoverned && !isNamed && wording.means(word, "words.new-clause"));
    // "Can i have a clue" opens only once.
    const hasJustOpened = clause.length === 1 && wording.means(clause.join(), "words.new-clause");
    if (opens && clause.length > 0 && !hasJustOpened) clauses.push([word]);
    else clause.push(word);
  }
  return clauses.map((clause) => clause.join(" "));
}

/** The length of the longest of a list's phrases that begins at this word, or zero. */
export function phraseLength(words: string[], at: number, id: LineId, wording: Wording): number {
  const isListed = (length: number): boolean =>
    at + length <= words.length && wording.means(words.slice(at, at + length).join(" "), id);
  return [4, 3, 2, 1].find(isListed) ?? 0;
}

export function contains(words: string[], id: LineId, wording: Wording): boolean {
  return words.some((_, at) => phraseLength(words, at, id, wording) > 0);
}

export function beginsWith(words: string[], id: LineId, wording: Wording): boolean {
  return phraseLength(words, 0, id, wording) > 0;
}

export function endsWith(words: string[], id: LineId, wording: Wording): boolean {
  return [1, 2, 3].some((length) => wording.means(words.slice(-length).join(" "), id));
}

function isNegation(word: string, wording: Wording): boolean {
  return wording.means(word, "words.not");
}

/** Whether none of the words denies, supposes or asks about what follows them. */
export function isPlainTalk(words: string[], wording: Wording): boolean {
  return !words.some((word) => isNegation(word, wording) || wording.means(word, "words.if"));
}
