// The short answers that every game asks for, in the wording's language and in English. Each
// reader takes a line's `text`.
import type { Phrase, Prompt } from "../screen";
import { withoutPoliteness } from "./politeness";
import { isPlainTalk, readAmongRemarks } from "./sentences";
import type { Wording } from "./wording";

/** True for a yes, false for a no, undefined for anything else. */
export function readYesNo(text: string, wording: Wording): boolean | undefined {
  const answer = withoutPoliteness(withoutEmphasis(text), wording);
  if (isYes(answer, wording) || isYes(text, wording)) return true;
  return wording.means(answer, "words.no") ? false : undefined;
}

/** "yesss" is "yes", and a row of thumbs in any skin tone is one thumb. */
function withoutEmphasis(text: string): string {
  return text
    .replace(/\p{Emoji_Modifier}/gu, "")
    .replace(/(\p{Extended_Pictographic})\1+/gu, "$1")
    .replace(/(\p{L})\1{2,}/gu, "$1");
}

/** One yes, or two in a row: "yes, why not". */
function isYes(text: string, wording: Wording): boolean {
  const [, first = "", rest = ""] = /^([^ ,]+),? (.+)$/.exec(text) ?? [];
  const isTwice = wording.means(first, "words.yes") && wording.means(rest, "words.yes");
  return isTwice || wording.means(text, "words.yes");
}

/** The answer to "Play again?", which has more ways of saying yes than other questions. */
export function readPlayAgain(text: string, wording: Wording): boolean | undefined {
  const read = (part: string): true | undefined => {
    const bare = withoutEmphasis(part);
    const isAgain = wording.means(withoutPoliteness(bare, wording), "words.play-again");
    return isAgain || holdsAYes(bare.split(" "), wording) || undefined;
  };
  return (
    readYesNo(text, wording) ??
    readAmongRemarks(text, read, wording) ??
    readChattyYesNo(text, wording)
  );
}

/** Among other words it takes a plain yes, or a phrase of two words or more: "deal again lady". */
function holdsAYes(words: string[], wording: Wording): boolean {
  const holdsAt = (at: number): boolean =>
    wording.means(words[at] ?? "", "words.plain-yes") ||
    [2, 3].some(
      (length) =>
        at + length <= words.length &&
        wording.means(words.slice(at, at + length).join(" "), "words.play-again"),
    );
  const isRefused = words.some((word) => word.length > 1 && wording.means(word, "words.no"));
  return (
    !isRefused && words.some((_, at) => holdsAt(at) && isPlainTalk(words.slice(0, at), wording))
  );
}

const FOLLOWS_A_NO = ["words.new-clause", "words.closer"] as const;

/** A yes or a no with more words after it: "yeah do it, I've got nothing", "nah i'm good". */
export function readChattyYesNo(text: string, wording: Wording): boolean | undefined {
  const read = (part: string): boolean | undefined => {
    const [first = "", ...rest] = withoutPoliteness(withoutEmphasis(part), wording).split(" ");
    const hedges = rest.some((word) => wording.means(word, "words.not"));
    const opening = first.length > 1 && !hedges ? readYesNo(first, wording) : undefined;
    // "No way she got 20" and "no idea" answer nothing.
    const isExclaimed =
      opening === false &&
      wording.means(first, "words.not") &&
      rest.length > 0 &&
      !FOLLOWS_A_NO.some((id) => wording.means(rest[0] ?? "", id));
    return readYesNo(part, wording) ?? (isExclaimed ? undefined : opening);
  };
  // Nor does a groan: "nooo that's not fair".
  return readAmongRemarks(text.replace(/^nooo+\W+(?=\w+ \w)/, ""), read, wording);
}

/** Q, which leaves the games that have no other use for the letter. */
export function isLeaving(text: string, wording: Wording): boolean {
  return wording.means(text, "words.leave-letter");
}

export function isGivingUp(text: string, wording: Wording): boolean {
  return wording.means(withoutPoliteness(text, wording), "words.give-up");
}

export function asksForClue(text: string, wording: Wording): boolean {
  const words = withoutPoliteness(text, wording).split(" ");
  const isAsked = wording.means(words.at(-1) ?? "", "words.clue") && isPlainTalk(words, wording);
  return isAsked || wording.means(words.join(" "), "words.clue");
}

export function yesOrNo(question: Phrase, wording: Wording): Prompt {
  const choices = [
    { label: wording.text("answer.yes"), send: "y" },
    { label: wording.text("answer.no"), send: "n" },
  ];
  const hint = wording.text("answer.hint", yesAndNo(wording));
  return { question, hint, expects: "choice", choices };
}

/** Values for a line that says how to answer: "Answer {y} or {n}." */
export function yesAndNo(wording: Wording): { y: Phrase; n: Phrase } {
  return { y: wording.say("answer.y"), n: wording.say("answer.n") };
}
