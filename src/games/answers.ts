import { type Level, readLevel } from "./level";

const YES =
  /^(y|yes|ya|ye|yea|yeah|yep|yup|sure|ok|okay|of course|why not)(,? (sure|please|pls|ok|thanks|why not|go on))?$/;
const NO = /^(n|no|nah|nope|not now)(,? (thanks|thank you|thx))?$/;

/** True for a yes, false for a no, undefined for anything else. */
export function readYesNo(text: string): boolean | undefined {
  if (YES.test(text)) return true;
  return NO.test(text) ? false : undefined;
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);

/** A whole number in digits, or up to twelve as a word. */
export function readNumber(text: string): number | undefined {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  const index = NUMBER_WORDS.indexOf(text);
  return index === -1 ? undefined : index;
}

const AGAIN =
  /^(((play|go|deal) )?again|another( one)?|one more|next|new|deal( me in)?|play|go|ready)$/;

/** The answer to "Play again?", which has more ways of saying yes than other questions. */
export function readPlayAgain(text: string): boolean | undefined {
  return AGAIN.test(withoutManners(text)) || readYesNo(text);
}

/** Q, which leaves the games that have no other use for the letter. */
export function isLeaving(text: string): boolean {
  return text === "q";
}

export function isGivingUp(text: string): boolean {
  return /^(i )?give ?up$/.test(withoutManners(text));
}

export function asksForClue(text: string): boolean {
  return /^((can i (have|get)|give me|i need) )?(an? |any )?(hint|clue|tip)s?( please)?$/.test(
    text,
  );
}

/** A level's name, allowing for a slip of the thumb. */
export function readLevelChoice(text: string): Level | undefined {
  const word = withoutManners(text).replace(/ (level|mode)$/, "");
  return readLevel(mendSlip(word, ["easy", "medium", "normal", "hard"]));
}

/** The line without "ok" before it or "please" after it. */
export function withoutManners(text: string): string {
  return text
    .replace(/^(ok|okay|um+|hm+|well|please)[,.]* /, "")
    .replace(/,? (please|pls|plz|thanks|then)$/, "");
}

const KEYBOARD_ROWS = "qwertyuiop asdfghjkl zxcvbnm";

/** Shorter words have too many near neighbours to be known with a letter missing. */
const SHORTEST_KNOWN_WHEN_CLIPPED = 5;

/** The one word of which this is a slip of the thumb; otherwise the word as it came. */
export function mendSlip(typed: string, words: readonly string[]): string {
  if (words.includes(typed)) return typed;
  const [meant, rival] = words.filter((word) => slipsOf(word).includes(typed));
  return meant !== undefined && rival === undefined ? meant : typed;
}

/** The word with one letter doubled, swapped with the next, dropped, or off by one key. */
function slipsOf(word: string): string[] {
  return [...word].flatMap((letter, index) => {
    const before = word.slice(0, index);
    const after = word.slice(index + 1);
    const key = KEYBOARD_ROWS.indexOf(letter);
    const neighbours = [KEYBOARD_ROWS.charAt(key - 1), KEYBOARD_ROWS.charAt(key + 1)];
    return [
      before + letter + letter + after,
      before + after.slice(0, 1) + letter + after.slice(1),
      ...(word.length >= SHORTEST_KNOWN_WHEN_CLIPPED ? [before + after] : []),
      ...neighbours.filter((near) => near.trim() !== "").map((near) => before + near + after),
    ];
  });
}
