import {
  asksForClue,
  isGivingUp,
  mentionsClue,
  readChattyYesNo,
  readPlayAgain,
  readYesNo,
} from "../../lang/answers";
import { withoutEnding, withoutLeadIn, withoutPoliteness } from "../../lang/politeness";
import {
  beginsWith,
  endsWith,
  type Finder,
  phraseLength,
  readAmongRemarks,
} from "../../lang/sentences";
import type { Wording } from "../../lang/wording";
import { foldAccents } from "../../text/line";
import { LEVELS, type Level, readLevel, readLevelChoice } from "../level";
import { inCapitals, isGap, isInScript, isOneLetter, keysOf, placesOf } from "./letters";
import { alphabetOf, answerOf, rejectionOf } from "./rules";
import type { Round } from "./state";

/** What a line is, while a word is being guessed. */
export type GuessInput =
  /** The key of one letter, or the keys of a whole word. */
  | { kind: "guess"; guess: string }
  | { kind: "give-up" }
  | { kind: "clue" }
  | { kind: "unclear"; why: Unclear };

export type Unclear = "several-letters" | "not-letters" | "sentence" | "finish-first";

/** Quotation marks, and the star that marks a correction. */
const STRAY_MARKS = /^\* ?|"|(?<= )'|'(?= )/g;
const TWO_LETTERS = /(?:^| )\p{L} (?:and|or|&|(?:and )?then) \p{L}$/u;
const SPELLED_LETTER = /^(\p{L}\p{M}*)(?:'s|,? (.+) ([\p{L}\p{M}-]+))?$/u;
const SPACED_LETTERS = /^\p{L}([ ,.-]+\p{L})+$/u;

/** Fewer letters than this are taken for a word only when the secret one is as short. */
const SHORTEST_USUAL_WORD = 4;

export function readGuess(text: string, round: Round, wording: Wording): GuessInput {
  const whole = readSentence(text, round, wording);
  if (whole.kind !== "unclear") return whole;
  if (TWO_LETTERS.test(text) || SPACED_LETTERS.test(text)) return unclear("several-letters");
  const length = [...answerOf(round)].length;
  const guessIn = (sentence: string, isLast: boolean): string | undefined => {
    const input = readSentence(sentence, round, wording);
    if (input.kind !== "guess") return undefined;
    // A word that opens a line is more likely a remark: "Nice! Is there a T?"
    const plain = withoutPoliteness(sentence, wording);
    const isOffered = isLast || withoutLeadIn(plain, "words.before-word", wording) !== plain;
    const isWord = isOffered && [...input.guess].length === length;
    return isWord || (isOneLetter(input.guess) && !sentence.includes(","))
      ? input.guess
      : undefined;
  };
  const find: Finder<string> = (words, at) => {
    const meaning = letterAt(words, at, round, wording) ?? wordAt(words, at, round, wording);
    return meaning === undefined ? undefined : { meaning, length: 1 };
  };
  // "It's not ladder, is it?" asks, and denies nothing.
  const asked = text.replace(/\bnot (\p{L}+),? is it\b/u, "$1");
  const guess = readAmongRemarks(asked, guessIn, wording, find);
  if (guess !== undefined) return { kind: "guess", guess };
  return mentionsClue(text, wording) ? { kind: "clue" } : whole;
}

const AFTER_A_LETTER = ["words.after-letter", "words.please", "words.closer"] as const;

/** A letter among other words must be led up to and rounded off, since "a" and "u" are words too. */
function letterAt(words: string[], at: number, round: Round, wording: Wording): string | undefined {
  const [before, [word = "", ...after]] = [words.slice(0, at), words.slice(at)];
  const letter = word.replace(before.at(-1) === "any" ? /(?<=^.)s$/ : /^$/, "");
  if (!/^\p{L}\p{M}*$/u.test(letter)) return undefined;
  const isLedUpTo =
    (at === 0 && letter !== "i") || endsWith(before, "words.before-letter", wording);
  const joiner = phraseLength(after, 0, "words.as-in", wording);
  const isRoundedOff =
    after.length === 0 ||
    (after.length === 1 && at > 1 && !/^[aiu]$/.test(letter)) ||
    before.at(-1) === "letter" ||
    endsWith(before, "words.articles", wording) ||
    AFTER_A_LETTER.some((id) => beginsWith(after, id, wording)) ||
    (joiner > 0 && letterIn([letter, ...after.slice(0, joiner + 1)].join(" "), wording));
  const input = isLedUpTo && isRoundedOff ? guessOf(letter, round, wording) : undefined;
  return input?.kind === "guess" ? input.guess : undefined;
}

/**
 * Once two letters are showing, a word that fits the board is a guess wherever it stands. A short
 * one fits by chance too often, so it must stand alone or be led up to.
 */
function wordAt(words: string[], at: number, round: Round, wording: Wording): string | undefined {
  const shown = [...answerOf(round)].filter((key) => round.guesses.includes(key));
  const word = keysOf(inCapitals(words[at] ?? ""), alphabetOf(round)).join("");
  const fits = shown.length >= 2 && !isOneLetter(word) && rejectionOf(round, word) === undefined;
  const isOffered =
    words.length === 1 || endsWith(words.slice(0, at), "words.before-word", wording);
  return fits && (isOffered || word.length > SHORTEST_USUAL_WORD) ? word : undefined;
}

function readSentence(text: string, round: Round, wording: Wording): GuessInput {
  if (isTheWord(text, round)) return { kind: "guess", guess: answerOf(round) };
  if (isGivingUp(text, wording)) return { kind: "give-up" };
  if (wantsClue(text, round, wording)) return { kind: "clue" };
  if (wording.means(text, "words.chat")) return unclear("sentence");
  if (readLevel(text, wording) || wording.means(text, "words.restart"))
    return unclear("finish-first");

  const plain = withoutPoliteness(text, wording).replace(STRAY_MARKS, "");
  if (SPACED_LETTERS.test(plain)) return unclear("several-letters");
  const asked = withoutEnding(plain, "words.after-letter", wording);
  const letter =
    letterIn(asked, wording) ??
    letterIn(withoutLeadIn(asked, "words.before-letter", wording), wording);
  return guessOf(letter ?? wordIn(plain, round, wording), round, wording);
}

/** Accents are forgiven, and so are the gaps of a phrase. */
export function isTheWord(text: string, round: Round): boolean {
  const mayBe = hasGaps(round.word) || !hasGaps(text);
  return mayBe && keysOf(inCapitals(text), alphabetOf(round)).join("") === answerOf(round);
}

function wantsClue(text: string, { clue }: Round, wording: Wording): boolean {
  return asksForClue(text, wording) || (clue !== undefined && wording.means(text, "words.hint"));
}

/** The letter in "e", "e's" or "b as in boy", though not in "i like birds". */
function letterIn(text: string, wording: Wording): string | undefined {
  const [, letter, joiner, word = ""] = SPELLED_LETTER.exec(text) ?? [];
  if (letter === undefined || joiner === undefined) return letter;
  const isExample = joiner.includes(" ") || foldAccents(word).startsWith(foldAccents(letter));
  return isExample && wording.means(joiner, "words.as-in") ? letter : undefined;
}

/** The word in "I think it's a lantern". A secret phrase may begin with an article of its own. */
function wordIn(text: string, round: Round, wording: Wording): string {
  if (isTheWord(text, round)) return text;
  const named = withoutLeadIn(text, "words.before-word", wording);
  if (named === text || isTheWord(named, round)) return named;
  return withoutLeadIn(named, "words.articles", wording);
}

function guessOf(text: string, round: Round, wording: Wording): GuessInput {
  const alphabet = alphabetOf(round);
  const typed = inCapitals(text);
  const keys = keysOf(typed, alphabet);
  const guess = keys.join("");
  if (isTheWord(text, round)) return { kind: "guess", guess };

  const isLetters = keys.length > 0 && keys.every((key) => isInScript(key, alphabet));
  // A remark must not cost a life, so several words count only in the shape of the secret phrase.
  if (!isLetters || (hasGaps(typed) && shapeOf(typed) !== shapeOf(round.word))) {
    return unclear(text.includes(" ") ? "sentence" : "not-letters");
  }
  if (isOneLetter(guess)) return { kind: "guess", guess };
  const isShort = keys.length < SHORTEST_USUAL_WORD;
  if (readYesNo(text, wording) !== undefined) {
    return unclear(isShort ? "several-letters" : "sentence");
  }
  const isTooShort = isShort && keys.length !== [...answerOf(round)].length;
  return isTooShort ? unclear("several-letters") : { kind: "guess", guess };
}

function hasGaps(text: string): boolean {
  return placesOf(text).some(isGap);
}

function shapeOf(text: string): string {
  return placesOf(text)
    .map((place) => (isGap(place) ? " " : "_"))
    .join("");
}

function unclear(why: Unclear): GuessInput {
  return { kind: "unclear", why };
}

/** The answer to "Which level?", where an initial or a place in the list will do. */
export function readLevelAnswer(text: string, wording: Wording): Level | undefined {
  const keyed = LEVELS.find(
    (level, index) => text === String(index + 1) || wording.means(text, `words.hangman-${level}`),
  );
  return keyed ?? readLevelChoice(text, wording);
}

export function takesAnyLevel(text: string, wording: Wording): boolean {
  return wording.means(text, "words.any-level") || readPlayAgain(text, wording) === true;
}

export function readHailMary(text: string, wording: Wording): boolean | undefined {
  return readChattyYesNo(text, wording, "words.trade");
}
