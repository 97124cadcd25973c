// The other ways to spell a clause, for when it is no command as written.
import { spellingsOf } from "../../../lang/politeness";
import { correctTypo, type Tolerance } from "../../../text/typos";
import { DIRECTIONS } from "../story/schema";
import { isVerb, verbWord } from "./commands";
import { coreOf, corrected } from "./padding";
import { firstAction, type Guess, type Parse } from "./parse";
import { isNameWord, peopleIn, type Scope } from "./scope";
import { ARTICLES, DIRECTION_OF, isGrammar, stem, toWords } from "./words";

const SLIPS: Tolerance[] = ["sound", "one key", "one edit"];

interface Spelling {
  words: string[];
  guess: Guess;
}

/** A command is a guess if one of its verbs or names was typed otherwise. */
export function respellingIn(
  scope: Scope,
  parse: Parse,
  clause: string[],
  line: string[],
): Guess | undefined {
  if (/^(ask|talk)$/.test(firstAction(parse)?.verb ?? "talk")) return undefined;
  const mended = line
    .filter((word) => !spellingsOf(word).some((it) => clause.includes(it)))
    .map((word) => corrected(scope, word))
    .filter((word) => clause.includes(word) && !line.includes(word));
  return mended.some((word) => isVerb(scope, word) || isNameWord(scope, word)) ? "typo" : undefined;
}

/** Each doubtful word respelled in turn, real words too: "seller" may be the cellar. */
export function respellings(scope: Scope, words: string[]): Spelling[] {
  // In a longer clause, a short word that is not known is likelier English than a slip.
  const shortest = coreOf(words).length > 4 ? 5 : 3;
  const options = words.map((word, at) =>
    word.length < (at ? shortest : 3) || (at === 0 && isVerb(scope, word))
      ? []
      : slipsOf(scope, word, words[at - 1]),
  );
  return options.flatMap((list, at) =>
    list.map((it) => ({ ...it, words: words.toSpliced(at, 1, ...it.words) })),
  );
}

/** A slip of one key or a word that sounds the same is a typo. Anything further off is in doubt. */
function slipsOf(scope: Scope, word: string, before = ""): Spelling[] {
  if (isGrammar(word) || isNameWord(scope, word)) return [];
  const names = [...scope.here, ...scope.rooms, ...scope.elsewhere].flatMap((it) => [...it.words]);
  const verbs =
    scope.lexicon.verbWords.has(word) || ARTICLES.has(before) ? [] : scope.lexicon.verbWords;
  const slip = (typed: string, known: Iterable<string>): string | undefined =>
    SLIPS.map((tolerance) => correctTypo(typed, known, tolerance)).find(Boolean);
  const near = correctTypo(stem(word), names, "spelling");
  const name = slip(stem(word), names) ?? (word.length > 4 ? near : undefined);
  const typos = [name, slip(word, DIRECTIONS), slip(word, verbs)].flatMap((it) => it ?? []);
  const spellings = [...unjoined(scope, word), ...typos.map((it) => [it])];
  if (spellings.length > 0) return spellings.map((words) => ({ words, guess: "typo" }));
  // Autocorrect turns an unusual name into a common word: Mabel becomes Maple.
  const people = peopleIn(scope).flatMap(({ name }) => toWords(name).slice(-1));
  const far = word.length > 3 ? correctTypo(word, people, "loose") : near;
  return far ? [{ words: [far], guess: "doubt" }] : [];
}

/** Two words with the space left out: "gonorth", "boothill". */
function unjoined(scope: Scope, word: string): string[][] {
  const isWord = (part: string): boolean =>
    part.length > 1 &&
    (DIRECTION_OF.has(part) || isNameWord(scope, part) || !!verbWord(scope, part));
  const splits = Array.from(word, (_, cut) => [word.slice(0, cut), word.slice(cut)]);
  return splits.filter((parts) => parts.every(isWord));
}
