import * as v from "valibot";

// A screen is data, so that one game can draw for a terminal, fit one SMS and read well aloud.
// It has a schema because the last few are stored, for MORE, REPEAT and retried messages.

/** Something that is written one way and said another: `A#`, `KD`, `B`. */
const GlyphSchema = v.object({ kind: v.picklist(["note", "card", "letter"]), value: v.string() });
export type Glyph = v.InferOutput<typeof GlyphSchema>;

const PhraseSchema = v.union([v.string(), v.array(v.union([v.string(), GlyphSchema]))]);
export type Phrase = v.InferOutput<typeof PhraseSchema>;

const BoardSchema = v.object({
  kind: v.literal("board"),
  /** The word so far, such as `_PP__`. */
  board: v.string(),
  misses: v.array(v.string()),
  lives: v.number(),
});
export type Board = v.InferOutput<typeof BoardSchema>;

const HandSchema = v.object({
  kind: v.literal("hand"),
  owner: v.string(),
  /** Face-up cards only, such as `10H`. */
  cards: v.array(v.string()),
  faceDown: v.boolean(),
  total: v.number(),
  soft: v.boolean(),
  /** How many of the last cards were drawn on this screen. Each draw has a part of its own. */
  draws: v.number(),
  /** The next part adds to this hand, so a format short of room can leave this one out. */
  interim: v.boolean(),
});
export type Hand = v.InferOutput<typeof HandSchema>;

const NotesSchema = v.object({
  kind: v.literal("notes"),
  from: v.string(),
  to: v.string(),
  direction: v.picklist(["up", "down"]),
});
export type Notes = v.InferOutput<typeof NotesSchema>;

const PartSchema = v.variant("kind", [
  v.object({ kind: v.literal("heading"), text: v.string() }),
  v.object({ kind: v.literal("prose"), text: PhraseSchema }),
  /** Colour that the player can do without. SMS carries it only when it adds no segment. */
  v.object({ kind: v.literal("aside"), text: PhraseSchema }),
  /** A picture for terminals. It never holds a fact that no other part gives. */
  v.object({ kind: v.literal("art"), lines: v.array(v.string()) }),
  /** A moment of suspense, where a client can wait before showing the rest. */
  v.object({ kind: v.literal("pause") }),
  BoardSchema,
  HandSchema,
  NotesSchema,
]);
export type Part = v.InferOutput<typeof PartSchema>;

const ChoiceSchema = v.object({ label: v.string(), send: v.string() });
export type Choice = v.InferOutput<typeof ChoiceSchema>;

const PromptSchema = v.object({
  /** Written and spoken: "Play again?" */
  question: PhraseSchema,
  /** How to type the answer: "Y/N". A call reads out the choices instead. */
  hint: v.string(),
  /** A `choice` has at most nine, one for each key. Free `words` are not read out as a list. */
  expects: v.picklist(["choice", "letter", "number", "words"]),
  choices: v.array(ChoiceSchema),
});
export type Prompt = v.InferOutput<typeof PromptSchema>;

export const ScreenSchema = v.object({ parts: v.array(PartSchema), prompt: PromptSchema });
export type Screen = v.InferOutput<typeof ScreenSchema>;

export function heading(text: string): Part {
  return { kind: "heading", text };
}

export function prose(text: Phrase): Part {
  return { kind: "prose", text };
}

export function aside(text: Phrase): Part {
  return { kind: "aside", text };
}

export function art(lines: string[]): Part {
  return { kind: "art", lines };
}

export function pause(): Part {
  return { kind: "pause" };
}

/** A template tag for a sentence with glyphs in it: phrase`No ${letter("X")}.` */
export function phrase(strings: TemplateStringsArray, ...values: (Phrase | Glyph)[]): Phrase {
  return strings.flatMap((text, index) => [text, values[index] ?? ""].flat()).filter(Boolean);
}

export function letter(value: string): Glyph {
  return { kind: "letter", value };
}

export function note(value: string): Glyph {
  return { kind: "note", value };
}

export function card(value: string): Glyph {
  return { kind: "card", value };
}

export function yesOrNo(question: Phrase): Prompt {
  const choices = [
    { label: "Yes", send: "y" },
    { label: "No", send: "n" },
  ];
  return { question, hint: "Y/N", expects: "choice", choices };
}

/** The same screen, with something said first. */
export function prefaced(parts: Part[], screen: Screen): Screen {
  return { parts: [...parts, ...screen.parts], prompt: screen.prompt };
}
