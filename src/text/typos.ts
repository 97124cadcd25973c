// Finds the known word that a typed one was meant to be:
//
//   correctTypo("stnad", ["hit", "stand"], "one key")   // "stand"
//   correctTypo("lanturn", ["lantern"], "spelling")     // "lantern"
//   correctTypo("maple", ["mabel"], "loose")            // "mabel"
import { distance } from "fastest-levenshtein";

/**
 * - `one key`: a letter doubled, swapped, dropped or one key off. For moves that cannot be undone.
 * - `one edit`: any one letter wrong, in a long word only. For answers, where a near word may be wrong.
 * - `spelling`: one wrong letter, two in a long word, or a word cut short.
 * - `sound`: spelled otherwise but said alike, as speech recognition writes "seller" for "cellar".
 * - `loose`: up to half the letters. Only for a handful of words that are unlike each other.
 */
export type Tolerance = "one key" | "one edit" | "spelling" | "sound" | "loose";

const NO_MATCH = Number.POSITIVE_INFINITY;

const COSTS: Record<Tolerance, (typed: string, known: string) => number> = {
  "one key": (typed, known) => (isOneKeyOff(typed, known) ? 1 : NO_MATCH),
  "one edit": (typed, known) => (isOneEditOff(typed, known) ? 1 : NO_MATCH),
  spelling: spellingCost,
  sound: (typed, known) => (soundsAlike(typed, known) ? 1 : NO_MATCH),
  loose: looseCost,
};

/** The nearest known word. Of two equally near, the earlier wins; by `one key`, neither does. */
export function correctTypo(
  typed: string,
  knownWords: Iterable<string>,
  tolerance: Tolerance,
): string | undefined {
  let nearest: string | undefined;
  let least = NO_MATCH;
  let isTied = false;
  for (const known of knownWords) {
    if (known === typed) return known;
    const cost = COSTS[tolerance](typed, known);
    if (cost < least) [nearest, least, isTied] = [known, cost, false];
    else if (cost === least) isTied = true;
  }
  return isTied && tolerance === "one key" ? undefined : nearest;
}

const KEYBOARD_ROWS = "qwertyuiop asdfghjkl zxcvbnm";

/** Shorter words have too many near neighbours to be recognised with a letter missing. */
const SHORTEST_WITH_A_LETTER_MISSING = 5;

function isOneKeyOff(typed: string, known: string): boolean {
  const at = firstDifference(typed, known);
  const [rest, knownRest] = [typed.slice(at), known.slice(at)];
  if (rest === knownRest.slice(1)) return known.length >= SHORTEST_WITH_A_LETTER_MISSING;
  if (rest.slice(1) === knownRest) return rest[0] === known[at - 1];
  if (rest.slice(1) === knownRest.slice(1)) return areNeighbours(rest[0], knownRest[0]);
  return isSwap(typed, known);
}

/** In a shorter word, most changes of one letter make another word. */
const SHORTEST_WITH_ANY_EDIT = 6;

function isOneEditOff(typed: string, known: string): boolean {
  if (Math.abs(typed.length - known.length) > 1 || /\d/.test(typed + known)) return false;
  if (known.length < SHORTEST_WITH_ANY_EDIT - 1) return false;
  if (isSwap(typed, known) || withoutDoubles(typed) === withoutDoubles(known)) return true;
  return known.length >= SHORTEST_WITH_ANY_EDIT && distance(typed, known) === 1;
}

function areNeighbours(one = "", other = ""): boolean {
  const pairs = [one + other, other + one];
  return pairs.some((pair) => /^[a-z]{2}$/.test(pair) && KEYBOARD_ROWS.includes(pair));
}

function spellingCost(typed: string, known: string): number {
  if (typed.length < 3) return NO_MATCH;
  const sameStart = typed[0] === known[0];
  if (sameStart && typed.length >= 4 && known.startsWith(typed)) return 1;
  if (known.length < 3 || Math.abs(typed.length - known.length) > 2) return NO_MATCH;
  if (sameStart && withoutDoubles(typed) === withoutDoubles(known)) return 0.5;
  const startsAlike =
    sameStart || typed[1] === known[1] || typed[0] === known[1] || typed[1] === known[0];
  if (!startsAlike) return NO_MATCH;

  const edits = distance(typed, known);
  if (edits === 2 && isSwap(typed, known)) return 0.5;
  const longer = Math.max(typed.length, known.length);
  const allowed = longer >= 7 && sameStart ? 2 : 1;
  // Short words are too close to each other: CAT is no typo for HAT, nor BOOK for LOOK.
  if (edits > allowed || longer < (sameStart ? 4 : 5)) return NO_MATCH;
  return sameStart ? edits : edits + 0.5;
}

function looseCost(typed: string, known: string): number {
  const allowed = Math.ceil(known.length / 2);
  const mayBeNear = typed[0] === known[0] && Math.abs(typed.length - known.length) <= allowed;
  const edits = typed.length >= 4 && mayBeNear ? distance(typed, known) : NO_MATCH;
  return Math.min(edits <= allowed ? edits : NO_MATCH, spellingCost(typed, known));
}

/** English spellings of one sound, and the one that stands for them all. */
const SOUNDS: [RegExp, string][] = [
  [
    /^w(?=r)|^k(?=n)|(?<=^w)h|t(?=ch)|(?<=m)b$|(?<=s)t(?=en|le)|(?<=i)gh|(?<=i)g(?=n$)|ugh(?=t)/g,
    "",
  ],
  [/ough$/, "uf"],
  [/ould/, "ud"],
  [/ture/, "cher"],
  [/^su(?=g|re)/, "shu"],
  [/d?ge$/, "j"],
  [/qu/g, "kw"],
  [/x/g, "ks"],
  [/c(?=[eiy])|z/g, "s"],
  [/ck|c(?!h)/g, "k"],
  [/ph/g, "f"],
  [/(?<=[aeiouy].*[^aeiou])le$/, "el"],
  [/(?<=[aeiouy].*[^aeiou])[aeou]r$/, "a"],
  [/(?<=[aeiouy].*[^aeiou])[aeou](?=[ln]s?$)/, "a"],
  [/(?<=[aeiouy].*[^e]|u)e(?=s?$)/, ""],
  [/ai(?=[^aeiou])/g, "a"],
  [/ee|ea|(?<!^)y/g, "i"],
  [/oo|ou|ow(?=[^aeiou])/g, "u"],
];

function soundsAlike(typed: string, known: string): boolean {
  if (Math.abs(typed.length - known.length) > 2) return false;
  const startsAlike = typed[0] === known[0] || /^[wkcspf]/.test(typed) || /^[wk]/.test(known);
  return startsAlike && soundOf(typed) === soundOf(known);
}

/** One spelling for all the words that sound alike. */
export function soundOf(word: string): string {
  return withoutDoubles(SOUNDS.reduce((text, [from, to]) => text.replace(from, to), word));
}

function withoutDoubles(word: string): string {
  return word.replace(/(.)\1+/g, "$1");
}

function isSwap(typed: string, known: string): boolean {
  const at = firstDifference(typed, known);
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at);
  return swapped + typed.slice(at + 2) === known;
}

function firstDifference(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at;
}
