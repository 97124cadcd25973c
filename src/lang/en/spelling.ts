// What is known of English spelling, beside the list in common-words.json.

/** Words whose misspellings are put right in any game, likeliest first. */
export const EVERYDAY_WORDS = `north south east west down inside outside upstairs downstairs across
  back around through under behind what where who why how when which that this there here them her
  him you your the and with from for some any anything something everything another again then next
  first second third have has does would could should will can want need like know think mean said
  about please thanks hello sorry maybe just really very super sure yeah good nice enough cool great okay
  except goals hint clue help stuck score found brought fixed got give went been were was because thing nothing
  left right away together little written wrong more also now mr`.split(/\s+/);

/** What a word may be without its ending: "taking" gives "take" and "tak", "grabbed" also "grab". */
export function rootsOf(word: string): string[] {
  const root = word.replace(/ie[sd]$/, "y").replace(/(ing|ed|es|(?<!s)s)$/, "");
  if (root === word) return [];
  return [`${root}e`, root, root.replace(/(.)\1$/, "$1")].filter((it) => it.length > 1);
}
