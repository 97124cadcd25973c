import type { Glyph, Phrase, Prompt } from "../screen";
import { compactCard, spokenCard } from "./cards";
import { spokenNote } from "./wheel";

export function written(text: Phrase): string {
  return spell(text, ({ kind, value }) => (kind === "card" ? compactCard(value) : value));
}

export function spoken(text: Phrase): string {
  return spell(withPauses(text), ({ kind, value }) => {
    if (kind === "card") return spokenCard(value);
    return kind === "note" ? spokenNote(value) : value.toUpperCase();
  });
}

export function writtenPrompt({ question, hint }: Prompt): string {
  const separator = hint.includes("\n") ? "\n" : " ";
  return [written(question), hint].filter(Boolean).join(separator);
}

function spell(text: Phrase, spellGlyph: (glyph: Glyph) => string): string {
  if (typeof text === "string") return text;
  return text.map((piece) => (typeof piece === "string" ? piece : spellGlyph(piece))).join("");
}

/** Between two glyphs a voice needs a comma, or "C C sharp" runs together. */
function withPauses(text: Phrase): Phrase {
  if (typeof text === "string") return text;
  const isGlyph = (index: number): boolean => typeof text[index] === "object";
  return text.map((piece, at) =>
    piece === " " && isGlyph(at - 1) && isGlyph(at + 1) ? ", " : piece,
  );
}
