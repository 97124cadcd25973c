// The other ways to spell a clause, for when it is no command as written.
import { correctTypo, type Tolerance } from "../../../text/typos";
import { isVerb, verbWord } from "./commands";
import { coreOf, corrected } from "./padding";
import { firstAction, type Guess, type Parse } from "./parse";
import { isNameWord, peopleIn, type Scope } from "./scope";
import { DIRECTION_OF, isGrammar, stem, toWords, wordSet } from "./words";

/** UNDO and RESTART are left out: neither may happen by a typo. */
const OTHER_WORDS = wordSet(`look north south east west down hint help score again hello back where
  what around about everything inside under behind with inventory except please upstairs downstairs goals`);

const SLIPS: Tolerance[] = ["sound", "one key", "one edit"];

interface Spelling {
  words: string[];
  guess: Guess;
}

/** Whether a verb or a name in a command was typed otherwise. */
export function isRespelled(scope: Scope, parse: Parse, clause: string[], line: string[]): boolean {
  if (/^(ask|talk)$/.test(firstAction(parse)?.verb ?? "talk")) return false;
  return line
    .map((word) => corrected(scope, word))
    .filter((word) => clause.includes(word) && !line.includes(word))
    .some((word) => isVerb(scope, word) || isNameWord(scope, word));
}

/** Each doubtful word respelled alone, and then all of them together. */
export function respellings(scope: Scope, words: string[]): Spelling[] {
  // In a longer clause, a short word that is not known is likelier English than a slip.
  const shortest = coreOf(words).length > 4 ? 5 : 3;
  const options = words.map((word, at) =>
    word.length < (at ? shortest : 3) ? [] : spellingsOf(scope, word),
  );
  const alone = options.flatMap((list, at) =>
    list.map((it) => ({ ...it, words: words.toSpliced(at, 1, ...it.words) })),
  );
  const together = words.flatMap((word, at) => {
    const [first] = options[at] ?? [];
    return first?.guess === "typo" && !verbWord(scope, word) ? first.words : word;
  });
  return alone.length > 1 ? [...alone, { words: together, guess: "typo" }] : alone;
}

/** A slip of one key or a word that sounds the same is a typo. Anything further off is in doubt. */
function spellingsOf(scope: Scope, word: string): Spelling[] {
  if (isGrammar(word) || isNameWord(scope, word)) return [];
  const names = [...scope.here, ...scope.rooms, ...scope.elsewhere].flatMap((it) => [...it.words]);
  const verbs = scope.lexicon.verbWords.has(word) ? [] : scope.lexicon.verbWords;
  const slip = (typed: string, known: Iterable<string>): string | undefined =>
    SLIPS.map((tolerance) => correctTypo(typed, known, tolerance)).find(Boolean);
  const near = correctTypo(stem(word), names, "spelling");
  const name = slip(stem(word), names) ?? (word.length > 4 ? near : undefined);
  const typos = [name, slip(word, OTHER_WORDS), slip(word, verbs)].flatMap((it) => it ?? []);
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
