const YES =
  /^(y|yes|ya|ye|yea|yeah|yep|yup|sure|ok|okay|of course)(,? (sure|please|pls|ok|thanks))?$/;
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
