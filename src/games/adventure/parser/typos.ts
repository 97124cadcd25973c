import { distance } from "fastest-levenshtein";

/** The known word that a typed one is most likely a slip for. Earlier candidates win ties. */
export function mend(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length < 3) return undefined;
  let best: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const cost = slipCost(word, candidate);
    if (cost < least) [best, least] = [candidate, cost];
  }
  return best;
}

/** Too far off to mend among many words, but near enough when only one could be meant. */
export function isFarSlip(word: string, known: string): boolean {
  const allowed = Math.ceil(known.length / 2);
  return word.length >= 4 && word[0] === known[0] && distance(word, known) <= allowed;
}

function slipCost(word: string, known: string): number {
  const sameStart = word[0] === known[0];
  if (sameStart && word.length >= 4 && known.startsWith(word)) return 1;
  const longer = Math.max(word.length, known.length);
  const allowed = longer >= 7 && sameStart ? 2 : 1;
  if (known.length < 3 || Math.abs(word.length - known.length) > 2) return Number.POSITIVE_INFINITY;
  if (sameStart && squeezed(word) === squeezed(known)) return 0.5;
  if (!sameStart && word[1] !== known[1] && word[0] !== known[1] && word[1] !== known[0]) {
    return Number.POSITIVE_INFINITY;
  }
  const edits = distance(word, known);
  if (edits === 2 && isSwap(word, known)) return 0.5;
  // Short words are too close to each other: CAT is no slip for HAT, nor BOOK for LOOK.
  if (edits > allowed || longer < (sameStart ? 4 : 5)) return Number.POSITIVE_INFINITY;
  return sameStart ? edits : edits + 0.5;
}

/** Without doubled letters, which are the easiest to get wrong. */
function squeezed(word: string): string {
  return word.replace(/(.)\1+/g, "$1");
}

function isSwap(word: string, known: string): boolean {
  let at = 0;
  while (at < word.length && word[at] === known[at]) at++;
  return word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2) === known;
}
