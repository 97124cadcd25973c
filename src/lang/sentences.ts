// A move is often sent with a remark beside it: "ugh, 15. hit me", "yeah do it i got nothing".
import type { LineId } from "./packs";
import { respelled } from "./spelling";
import type { Wording } from "./wording";

/** A comma after an opening letter ends nothing, since "I, er, dunno" is no guess of I. */
const SENTENCE_END = /(?:[.!?;]+| ?\p{Extended_Pictographic}+|(?<!(?:^|[.,!?] )\p{L}),) /u;
const MOST_SENTENCES = 6;
const MOST_WORDS = 32;

export function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_END);
}

type Reader<Meaning> = (part: string, isLast: boolean) => Meaning | undefined;

/**
 * Reads a text whole, or else a sentence or a clause at a time, passing over those that mean nothing.
 * Undefined if two mean different things, unless the later is a correction, or if a later one takes it back: "hit? no".
 */
export function readAmongRemarks<Meaning>(
  typed: string,
  read: Reader<Meaning>,
  wording: Wording,
): Meaning | undefined {
  if (typed.split(" ").length > MOST_WORDS) return undefined;
  const text = respelled(typed, wording);
  const whole = read(text, true);
  const sentences = sentencesOf(text);
  if (whole !== undefined || sentences.length > MOST_SENTENCES) return whole;

  const parts = sentences.flatMap((sentence, at) =>
    read(sentence, at === sentences.length - 1) === undefined
      ? clausesOf(sentence, wording)
      : sentence,
  );
  const meanings = parts.map((part, at) => read(part, at === parts.length - 1));
  const at = meanings.findLastIndex((meaning) => meaning !== undefined);
  const isAlone =
    beginsWith(parts[at]?.split(" ") ?? [], "words.i-mean", wording) ||
    meanings.every((meaning) => meaning === undefined || meaning === meanings[at]);
  const isTakenBack = parts.slice(at + 1).some((part) => takesBack(part, wording));
  return isAlone && !isTakenBack ? meanings[at] : undefined;
}

/** "No" and "not a chance" do, but "I'm not risking it" gives a reason. */
function takesBack(part: string, wording: Wording): boolean {
  const words = part.split(" ");
  const isReason = wording.means(words[0] ?? "", "words.new-clause") && words.length > 3;
  return (
    !isReason && words.some((word) => wording.means(word, "words.no") || isNegation(word, wording))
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
    const opens = isFresh || (!isGoverned && wording.means(word, "words.new-clause"));
    // "Can i have a clue" opens only once.
    const hasJustOpened = clause.length === 1 && wording.means(clause.join(), "words.new-clause");
    if (opens && clause.length > 0 && !hasJustOpened) clauses.push([word]);
    else clause.push(word);
  }
  return clauses.map((clause) => clause.join(" "));
}

export function beginsWith(words: string[], id: LineId, wording: Wording): boolean {
  return [1, 2, 3, 4].some((length) => wording.means(words.slice(0, length).join(" "), id));
}

function isNegation(word: string, wording: Wording): boolean {
  return wording.means(word.replaceAll("'", ""), "words.not");
}

/** Whether none of the words denies, supposes or asks about what follows them. */
export function isPlainTalk(words: string[], wording: Wording): boolean {
  return !words.some((word) => isNegation(word, wording) || wording.means(word, "words.if"));
}
