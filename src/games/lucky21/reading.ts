import { mentionsClue, readYesNo } from "../../lang/answers";
import type { LineId } from "../../lang/packs";
import { politeWords, withoutLeadIn, withoutPoliteness } from "../../lang/politeness";
import {
  beginsWith,
  contains,
  endsWith,
  type Finder,
  type Found,
  isPlainTalk,
  phraseLength,
  readAmongRemarks,
  wordsIn,
} from "../../lang/sentences";
import { respelled } from "../../lang/spelling";
import type { Wording } from "../../lang/wording";
import { foldAccents, type Line } from "../../text/line";
import { correctTypo } from "../../text/typos";
import type { Action } from "./rules";

/** What can be asked for in the middle of a round. */
export type Request = Action | "tip";

const REQUESTS: Request[] = ["hit", "stand", "double", "split", "tip"];

/** Nobody needs more words than this to ask for a card. */
const MOST_WORDS_IN_A_REQUEST = 12;

/** What a phrase means. Filler changes nothing; any other word, such as "don't", is unclear. */
type Meaning = Request | "filler" | "unclear";

export function readRequest(text: string, wording: Wording): Request | undefined {
  const labels = REQUESTS.map((move) => wording.text("lucky21.move", { move }).toLowerCase());
  const names = new Set([...REQUESTS, ...labels.map(foldAccents)]);
  const spell = (word: string): string => correctTypo(word, names, "one key") ?? word;
  if (beginsWith(text.split(" "), "words.should-i", wording)) return "tip";
  const read = (sentence: string): Request | undefined => requestIn(sentence, wording, spell);
  // In a question about the rules, one word only names its subject.
  const shortest = readQuestion(text, wording) === "rules" ? 2 : 1;
  const find: Finder<Request> = (words, at) => {
    const move = moveAt(words, at, wording);
    return move && move.length >= shortest ? move : undefined;
  };
  return readAmongRemarks(text, read, wording, find);
}

/** A move among other words. In "she has a good card" and "hit the road", it is none. */
function moveAt(words: string[], at: number, wording: Wording): Found<Request> | undefined {
  const found = REQUESTS.map((meaning) => ({
    meaning,
    length: phraseLength(words, at, `words.lucky21-${meaning}`, wording),
  }));
  const [move] = found.sort((one, other) => other.length - one.length);
  if (!move?.length || move.meaning === "tip") return undefined;
  if (move.length > 1) return move;
  const isArticle = (index: number): boolean => wording.means(words[index] ?? "", "words.articles");
  const takesObject = move.meaning === "double" || move.meaning === "split";
  const isOther =
    (words[at]?.length === 1 && !(at === 0 && wording.means(words[1] ?? "", "words.and"))) ||
    wording.means(words[at] ?? "", "words.lucky21-everyday") ||
    phraseLength(words, at, "words.chat", wording) > 1 ||
    isArticle(at - 1) ||
    endsWith(words.slice(0, at), "words.lucky21-question", wording) ||
    (isArticle(at + 1) && !takesObject);
  return isOther ? undefined : move;
}

/** A line is a request if, filler aside, all its words say the same thing. */
function requestIn(
  text: string,
  wording: Wording,
  spell: (word: string) => string,
): Request | undefined {
  const words = withoutTotal(wordsIn(foldAccents(withoutPoliteness(text, wording))), wording);
  if (words.length > MOST_WORDS_IN_A_REQUEST) return undefined;
  const plain = words.join(" ");
  if (plain.length === 1) return requestForInitial(plain, wording);
  if (beginsWith(text.split(" "), "words.should-i", wording)) return "tip";

  const meanings = meaningsIn(words, vocabularyOf(wording), spell);
  const [request, other] = REQUESTS.filter((it) => meanings.includes(it));
  return other || meanings.includes("unclear") ? undefined : request;
}

/** A question that names no move to make asks either what the rules are or what to do. */
export function readQuestion(text: string, wording: Wording): "rules" | "tip" | undefined {
  const words = wordsIn(respelled(text, wording));
  const mentions = (id: LineId): boolean => contains(words, id, wording);
  if (mentions("words.lucky21-question")) return "rules";
  return mentions("words.lucky21-tip") || mentions("words.should-i") || mentionsClue(text, wording)
    ? "tip"
    : undefined;
}

export function namesAMove(text: string, wording: Wording): boolean {
  const meanings = meaningsIn(wordsIn(text), vocabularyOf(wording), (word) => word);
  return meanings.some((it) => it !== "filler" && it !== "unclear");
}

export function saysAgain(text: string, wording: Wording): boolean {
  const isAgain = (part: string): true | undefined =>
    wording.means(withoutPoliteness(part, wording), "words.lucky21-again") || undefined;
  return readAmongRemarks(text, isAgain, wording) ?? false;
}

/** "OK, I will trust you" */
export function followsTip(text: string, wording: Wording): boolean {
  const words = wordsIn(foldAccents(text));
  const said = ` ${words.join(" ")} `;
  const phrases = phrasesOf("words.lucky21-follow-tip", wording);
  return isPlainTalk(words, wording) && phrases.some((phrase) => said.includes(` ${phrase} `));
}

/** A letter that has two meanings is not played: in Spanish, S is "sí" as well as "stand". */
function requestForInitial(letter: string, wording: Wording): Request | undefined {
  const meant = REQUESTS.filter((request) => wording.means(letter, `words.lucky21-${request}`));
  return meant.length === 1 && readYesNo(letter, wording) === undefined ? meant[0] : undefined;
}

/** "Stand on 16" is "stand". */
function withoutTotal(words: string[], wording: Wording): string[] {
  const [joiner = "", total = ""] = words.slice(-2);
  const hasTotal = /^\d+$/.test(total) && wording.means(joiner, "words.before-total");
  return hasTotal ? words.slice(0, -2) : words;
}

/** Takes the longest phrase first, so that "no more cards" is not read as "cards". */
function meaningsIn(
  words: string[],
  vocabulary: Map<string, Meaning>,
  spell: (word: string) => string,
): Meaning[] {
  const [first] = words;
  if (first === undefined) return [];
  const phraseUpTo = (last: number): string => words.slice(0, last + 1).join(" ");
  const last = Math.max(
    words.findLastIndex((_, index) => vocabulary.has(phraseUpTo(index))),
    0,
  );
  const meaning = vocabulary.get(phraseUpTo(last)) ?? vocabulary.get(spell(first)) ?? "unclear";
  return [meaning, ...meaningsIn(words.slice(last + 1), vocabulary, spell)];
}

const vocabularies = new WeakMap<Wording, Map<string, Meaning>>();

function vocabularyOf(wording: Wording): Map<string, Meaning> {
  const known = vocabularies.get(wording);
  if (known) return known;
  const vocabulary = new Map<string, Meaning>();
  for (const phrase of phrasesOf("words.chat", wording)) {
    if (phrase.includes(" ")) vocabulary.set(phrase, "unclear");
  }
  for (const word of [...politeWords(wording), ...phrasesOf("words.lucky21-filler", wording)]) {
    vocabulary.set(word, "filler");
  }
  for (const request of REQUESTS) {
    // A letter counts only as a whole line.
    const phrases = phrasesOf(`words.lucky21-${request}`, wording).filter((it) => it.length > 1);
    for (const phrase of phrases) vocabulary.set(phrase, request);
  }
  vocabularies.set(wording, vocabulary);
  return vocabulary;
}

function phrasesOf(id: LineId, wording: Wording): string[] {
  return [...wording.words(id)].map((phrase) => wordsIn(phrase).join(" "));
}

/** Whether the answer to the name question is a move or a refusal. "Stan" is a name, not a typo. */
export function skipsName(text: string, wording: Wording): boolean {
  const declines = text === "1" || wording.means(text, "words.no-name");
  return declines || requestIn(text, wording, (word) => word) !== undefined;
}

const MOST_WORDS_IN_A_NAME = 3;

export function readName({ typed }: Line, wording: Wording): string | undefined {
  const name = withoutLeadIn(typed, "words.before-name", wording);
  const isSentence = name.endsWith("?") || name.split(" ").length > MOST_WORDS_IN_A_NAME;
  return /\p{L}/u.test(name) && !isSentence ? name : undefined;
}
