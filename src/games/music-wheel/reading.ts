import { isGivingUp, mentionsClue, readPlayAgain } from "../../lang/answers";
import { numberAt, readNumber } from "../../lang/numbers";
import type { LineId } from "../../lang/packs";
import { withoutEnding, withoutLeadIn, withoutPoliteness } from "../../lang/politeness";
import {
  beginsWith,
  contains,
  endsWith,
  type Found,
  readAmongRemarks,
  wordsIn,
} from "../../lang/sentences";
import { respelled } from "../../lang/spelling";
import type { Wording } from "../../lang/wording";
import { correctTypo } from "../../text/typos";

const BEFORE_A_NUMBER: LineId[] = ["words.stumped", "words.before-number", "words.semitones"];

const AFTER_A_NUMBER: LineId[] = [
  "words.semitones",
  "words.closer",
  "words.please",
  "words.and",
  "words.if",
];

/** Number words long enough to be known despite a typo. "Fine" and "for" are left alone. */
const LONG_NUMBERS = ["three", "seven", "eight", "eleven", "twelve"];

/** The number in an answer such as "5", "five", "no idea, 5?" or "5 semitones up". */
export function readSemitones(text: string, wording: Wording): number | undefined {
  return readAmongRemarks(
    text,
    (sentence) => semitonesIn(sentence, wording),
    wording,
    (words, at) => numberAmong(words, at, wording),
  );
}

/** A number among other words must open its clause or be led up to: not "back in 5", nor "this one". */
function numberAmong(words: string[], at: number, wording: Wording): Found<number> | undefined {
  const word = words[at] ?? "";
  const number = /^\d+$/.test(word)
    ? { value: Number(word), length: 1 }
    : numberAt(words, at, wording);
  if (!number) return undefined;
  const [before, after] = [words.slice(0, at), words.slice(at + number.length)];
  const isLedUpTo = endsWith(before, "words.before-number", wording) && before.at(-1) !== "but";
  const isRoundedOff =
    after.length === 0 || AFTER_A_NUMBER.some((id) => beginsWith(after, id, wording));
  return (isLedUpTo || at === 0) && isRoundedOff
    ? { meaning: number.value, length: number.length }
    : undefined;
}

function semitonesIn(text: string, wording: Wording): number | undefined {
  const said = withoutPoliteness(text, wording)
    .replace(/^\* ?/, "")
    .replace(/(\d)(\p{L})/u, "$1 $2");
  const answer = withoutLeadIn(said, BEFORE_A_NUMBER, wording).replace(/^[+¿]/, "");
  const bare = withoutEnding(answer, "words.semitones", wording);
  // "Anything but 5"
  if (said === `but ${bare}`) return undefined;
  if (wording.means(bare, "words.same-note")) return 0;
  return readNumber(correctTypo(bare, LONG_NUMBERS, "one key") ?? bare, wording);
}

export function wantsAnswer(text: string, wording: Wording): boolean {
  return isGivingUp(text, wording) || wording.means(text, "words.show-answer");
}

/** Being stumped is not giving up, which would lose the pair. */
export function wantsHint(text: string, wording: Wording): boolean {
  const words = wordsIn(respelled(text, wording));
  return contains(words, "words.stumped", wording) || mentionsClue(text, wording);
}

/** The answer to "Begin?" and "Another?". The opening teaches 1, so 1 goes on working. */
export function readGoOn(text: string, wording: Wording): boolean | undefined {
  const begins = readNumber(text, wording) === 1 || wording.means(text, "words.music-wheel-begin");
  return begins || readPlayAgain(text, wording);
}
