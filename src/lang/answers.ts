// The short answers that every game asks for, in the wording's language and in English. Each
// reader takes a line's `text`.
import type { Phrase, Prompt } from "../screen";
import type { LineId } from "./packs";
import { withoutPoliteness } from "./politeness";
import { type Finder, phraseLength, readAmongRemarks, wordsIn } from "./sentences";
import { respelled } from "./spelling";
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
  return readChattyYesNo(text, wording, "words.play-again");
}

/** A yes or a no with a remark beside it: "yeah do it, I've got nothing", "nah i'm good". */
export function readChattyYesNo(
  text: string,
  wording: Wording,
  otherYes: LineId,
): boolean | undefined {
  const read = (part: string): boolean | undefined =>
    wording.means(withoutPoliteness(withoutEmphasis(part), wording), otherYes) ||
    readYesNo(part, wording);
  // A groan answers nothing: "nooo that's not fair".
  const said = withoutEmphasis(text.replace(/^(nooo+|no way)\W+(?=\w+ \w)/, ""));
  return read(text) ?? readAmongRemarks(said, read, wording, findYesNo(otherYes, wording));
}

const FOLLOWS_A_NO = ["words.new-clause", "words.closer"] as const;

/** Most single words count only where they open their clause, and "no idea" is no answer. */
function findYesNo(otherYes: LineId, wording: Wording): Finder<boolean> {
  return (words, at) => {
    const lengthIn = (id: LineId): number => phraseLength(words, at, id, wording);
    const [agreeing, declining] = [lengthIn("words.agree"), lengthIn("words.decline")];
    const yes = Math.max(lengthIn("words.yes"), lengthIn(otherYes));
    if (declining > Math.max(agreeing, yes)) return { meaning: false, length: declining };
    // "I'm in the bath"
    const runsOn =
      wording.means(words[at + yes] ?? "", "words.articles") || words[at + yes] === "my";
    if (agreeing > 0 || (yes > 1 && !runsOn))
      return { meaning: true, length: Math.max(agreeing, yes) };

    const [word = "", next = ""] = words.slice(at);
    const meaning = at === 0 && word.length > 1 ? readYesNo(word, wording) : undefined;
    const isExclaimed =
      wording.means(word, "words.not") && !FOLLOWS_A_NO.some((id) => wording.means(next, id));
    const isHedged = meaning && wording.means(next, "words.not");
    return meaning === undefined || isExclaimed || isHedged ? undefined : { meaning, length: 1 };
  };
}

/** Q, which leaves the games that have no other use for the letter. */
export function isLeaving(text: string, wording: Wording): boolean {
  return wording.means(text, "words.leave-letter");
}

export function isGivingUp(text: string, wording: Wording): boolean {
  return wording.means(withoutPoliteness(text, wording), "words.give-up");
}

export function asksForClue(text: string, wording: Wording): boolean {
  return wording.means(withoutPoliteness(text, wording), "words.clue");
}

/** For a line that holds no move: "any chance of a clue, judge?" */
export function mentionsClue(text: string, wording: Wording): boolean {
  const words = wordsIn(respelled(text, wording));
  return words.some(
    (word) => wording.means(word, "words.clue") || wording.means(word, "words.help"),
  );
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
