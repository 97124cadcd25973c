import { SHORT_FORMS } from "../../../lang/en/room-words";
import { DIRECTIONS, type Direction } from "../story/schema";

/** Longer words are cut, so that no later step pays for their length. */
const MAX_WORD_LENGTH = 24;

const LIGATURES = new Map(Object.entries({ ß: "ss", œ: "oe", æ: "ae", ø: "o", ł: "l" }));

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Lower-case words without accents or apostrophes, with `,` and `.` as words of their own. */
export function toWords(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|\b[ld]['’](?=\p{L})|['’]/gu, "")
    .replace(/[ßœæøł]/g, (ligature) => LIGATURES.get(ligature) ?? ligature)
    .replace(/\b(mrs?|ms|dr|prof|capt|sgt|rev)\./g, "$1 ")
    .replace(/\b(\w)&(\w)\b/g, "$1$2")
    .replace(/[&+]/g, " and ")
    .replace(/👍|👌/gu, ", ok ,")
    .replace(/👎/gu, ", no ,")
    .replace(/\.{2,}|[:()*]| [-/] /g, ",")
    .replace(/[;!?]|\p{Extended_Pictographic}/gu, ".");
  return (plain.match(/[\p{L}\p{N}]+|[,.]/gu) ?? []).map((word) => word.slice(0, MAX_WORD_LENGTH));
}

/** Spanish and French ones too, since a story's names may be in either. */
export const ARTICLES = wordSet(`the a an some my your his her its their our this that these those
  of another any el la los las un una le les une du de del des`);

export const PREPOSITIONS = wordSet(`with using on onto upon in into inside to at under underneath
  beneath behind through over from for against off about near by beside around across out`);

export const SEPARATORS = wordSet(", . and then");

const COMMON =
  wordSet(`i me you we us it he she they them him is are am was were be been do does did
  not no can could will would should might what who whose where why how when which there here so
  anything something if or but have has had got all one two both up down back away now too yet still
  always never even only past like as than myself till until`);

export function isGrammar(word: string): boolean {
  return COMMON.has(word) || ARTICLES.has(word) || PREPOSITIONS.has(word) || SEPARATORS.has(word);
}

/** The same for a word and its plural or possessive. */
export function stem(word: string): string {
  if (word.length < 4 || !word.endsWith("s")) return word;
  return word.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$/, "");
}

/** The words that tell one name from another. */
export function keyWords(words: string[]): string[] {
  const kept = words.filter(
    (word) => !ARTICLES.has(word) && !PREPOSITIONS.has(word) && !SEPARATORS.has(word),
  );
  return kept.map(stem);
}

export type Split = [before: string[], at: string | undefined, after: string[]];

/** Splits at the first word that passes the test; without one, everything comes before. */
export function splitAt(words: string[], test: (word: string, index: number) => boolean): Split {
  const index = words.findIndex(test);
  if (index === -1) return [words, undefined, []];
  return [words.slice(0, index), words[index], words.slice(index + 1)];
}

/** The source of a pattern that has its alternatives on several lines. */
export function anyOf(lines: string): string {
  return `(?:${lines.replace(/\n\s*/g, "|")})`;
}

export function wholeClause(lines: string): RegExp {
  return new RegExp(`^${anyOf(lines)}$`);
}

/** With Spanish and French, since a story can add verbs but not directions. */
const DIRECTION_WORDS: Record<Direction, string> = {
  north: "n northward northwards northbound northern norte nord",
  south: "s southward southwards southbound southern sur sud",
  east: "e eastward eastwards eastbound eastern este est",
  west: "w westward westwards westbound western oeste ouest",
  northeast: "ne",
  northwest: "nw",
  southeast: "se",
  southwest: "sw",
  up: "u upstairs upward upwards arriba",
  down: "d downstairs downward downwards below abajo",
  in: "inside indoors into",
  out: "outside outdoors outta",
};

export const DIRECTION_OF: ReadonlyMap<string, Direction> = new Map(
  DIRECTIONS.flatMap((it) => toWords(`${it} ${DIRECTION_WORDS[it]}`).map((word) => [word, it])),
);

export const SHORTHAND: ReadonlyMap<string, string> = new Map(
  SHORT_FORMS.split(/,\s+/).flatMap((entry) => {
    const [full = "", forms = ""] = entry.split(": ");
    return forms.split(" ").map((form): [string, string] => [form, full]);
  }),
);
