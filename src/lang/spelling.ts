// Puts right the English that is spelled by sound, shortened or mistyped:
//
//   const speller = new Speller(["cross", "down", "bridge"]);
//   ["crosin", "dwn", "brij"].map((word) => speller.correct(word));   // crossing, down, bridge
//
// A real word is never changed, so "crass" does not become "cross".
import { distance } from "fastest-levenshtein";
import { correctTypo, soundOf } from "../text/typos";
import COMMON from "./en/common-words.json";
import { EVERYDAY_WORDS, rootsOf } from "./en/spelling";
import { ENGLISH } from "./packs";
import { spellingsOf } from "./politeness";
import { baseLanguage, type Wording } from "./wording";

/** The ends of the common words, between commas, by their first two letters. */
const ENDINGS = new Map(Object.entries(COMMON.endings));

function isCommonWord(word: string): boolean {
  return [word, ...rootsOf(word)].some((it) =>
    ENDINGS.get(it.slice(0, 2))?.includes(`,${it.slice(2)},`),
  );
}

const SHORT_WORDS = ["the", "and", "you"];

const NO_MATCH = Number.POSITIVE_INFINITY;

export class Speller {
  private readonly known: Set<string>;
  private readonly byConsonants = new Map<string, string[]>();

  /** Of two words that fit equally well, the earlier is taken. */
  constructor(words: Iterable<string>) {
    this.known = new Set(words);
    for (const word of this.known) {
      const key = consonantsOf(word);
      this.byConsonants.set(key, [...(this.byConsonants.get(key) ?? []), word]);
    }
  }

  /** The known word that this one misspells, or else itself. */
  correct(word: string, mayBeMeant: (known: string) => boolean = () => true): string {
    if (!/^[a-z]{2,}$/.test(word) || this.isWord(word)) return word;
    if (/...in$|^.oin$/.test(word) && this.isWord(`${word}g`)) return `${word}g`;
    const unstretched = spellingsOf(word).find((it) => this.known.has(it) && mayBeMeant(it));
    const whole = unstretched ?? this.nearest(word, mayBeMeant);
    const [, root = "", ending] = /^(.{4,}|...(?=ing))(ing?|s)$/.exec(word) ?? [];
    const inflected = whole || !root ? undefined : this.nearest(root, mayBeMeant);
    if (inflected) return inflected + (ending === "s" ? "s" : "ing");
    const known = whole ?? this.slipOf(word);
    return known && mayBeMeant(known) ? known : word;
  }

  /** A scrap such as "rq", "l8r" or "weeee", which is no word and misspells none. */
  isSlang(word: string): boolean {
    const isScrap = /^[a-z]{2,4}$|^[a-z]+\d[a-z]*$|([a-z])\1\1/.test(word);
    return isScrap && !this.isWord(word) && this.correct(word) === word;
  }

  private isWord(word: string): boolean {
    return isCommonWord(word) || [word, ...rootsOf(word)].some((it) => this.known.has(it));
  }

  /** A word of three letters is one key away from too many others. */
  private slipOf(typed: string): string | undefined {
    return correctTypo(typed, typed.length < 4 ? SHORT_WORDS : this.known, "one key");
  }

  private nearest(typed: string, mayBeMeant: (known: string) => boolean): string | undefined {
    const candidates = this.byConsonants.get(consonantsOf(typed))?.filter(mayBeMeant) ?? [];
    const costs = candidates.map((known) => costOf(typed, known));
    const least = Math.min(...costs);
    return least === NO_MATCH ? undefined : candidates[costs.indexOf(least)];
  }
}

const PACK_SPELLER = new Speller([
  ...EVERYDAY_WORDS,
  ...Object.entries(ENGLISH)
    .filter(([id]) => id.startsWith("words.") && !/sounds|stop|quit|erase|forget/.test(id))
    .flatMap(([, phrases]) => [phrases].flat().join(" ").replaceAll("'", "").split(" ")),
]);

/** An English text, with the words that the menu and the games know put right, and slang set apart. */
export function respelled(text: string, wording: Wording): string {
  if (baseLanguage(wording.language) !== "en") return text;
  return text
    .replace(/\bi no\b/g, "i know")
    .replace(/[\p{L}\p{N}']+/gu, (word) => PACK_SPELLER.correct(word))
    .replace(/(?<=\w\w|\d) (\w+)$/, (end, word) => (PACK_SPELLER.isSlang(word) ? `,${end}` : end));
}

/** The letters that a misspelling keeps. An R, W or H that closes a syllable goes with its vowel. */
function consonantsOf(word: string): string {
  return soundOf(word).replace(/(?<=[aeiou])[rh](?![aeiou])|(?<!^)w(?![aeiou])|[aeiou]/g, "");
}

/** The same sound costs least, then letters left out, then a wrong vowel. Spelling breaks a tie. */
function costOf(typed: string, known: string): number {
  const [said, meant] = [soundOf(typed), soundOf(known)];
  const [letters, sounds] = [distance(typed, known), distance(said, meant)];
  const vowels = typed.replace(/[^aeiouy]/g, "").length;
  const isShortened = letters === known.length - typed.length && letters <= 2 + known.length / 8;
  if (typed.length === 2) return isShortened && vowels === 0 ? letters : NO_MATCH;
  if (typed.length > known.length + 1) return NO_MATCH;
  if (sounds === 0) return letters / 100;
  if (isShortened) return 0.5 + letters / 100;
  // One vowel sound for another is a slip in "tek" and "magnit", but would turn "rood" into "read".
  const isSlip = typed.length === 3 ? letters <= 2 : letters === 1 && known.length > 4;
  return isSlip && sounds === 1 && said.length === meant.length ? 1 + letters / 100 : NO_MATCH;
}
