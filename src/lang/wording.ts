// Every built-in line has an id, and is written in ICU message format. A Wording looks an id up in
// a story's own `wording`, then in its language's pack, then in English:
//
//   wording.say("scenes.score", { score: 3 })   // "Score: 3."
//   wording.means("pista", "words.hint")        // true in Spanish; "hint" is true in any language
//
// A line may be a list: alternatives to pick from or, under `words.`, what a player may type.
// A line that must sound different from how it looks has a twin whose id ends in `.spoken`.
import type { Phrase } from "../screen";
import { foldAccents } from "../text/line";
import { formatMessage, type MessageValues } from "./messages";
import { ENGLISH, type LineId, type Lines, PACKS } from "./packs";
import type { SecretWords } from "./secret-words";

export type Values = Record<string, Phrase | number | boolean>;

/** Whether Latin letters outside GSM-7 are sent as their nearest, or as they are written. */
export const SMS_MODES = ["plain", "exact"] as const;
export type SmsMode = (typeof SMS_MODES)[number];

interface Layer {
  lines: Lines;
  /** Whose rules for plurals its lines follow. */
  language: string;
}

/** One layer's way of saying a line. */
interface Pattern {
  text: string;
  language: string;
}

/** Most specific first. `spoken` is the same array as `written` if the line has no twin. */
interface Patterns {
  written: Pattern[];
  spoken: Pattern[];
}

export class Wording {
  /** Most specific first. */
  private readonly layers: Layer[];
  private readonly patterns = new Map<LineId, Patterns>();
  private readonly lists = new Map<LineId, string[]>();
  private readonly wordSets = new Map<LineId, Set<string>>();

  constructor(
    readonly language: string,
    own: Lines = {},
    readonly sms: SmsMode = "plain",
    /** The story's own words for Hangman, in this language. */
    readonly secretWords?: SecretWords,
  ) {
    this.layers = [
      { lines: own, language },
      { lines: PACKS.get(baseLanguage(language)) ?? {}, language },
      { lines: ENGLISH, language: "en" },
    ];
  }

  /** A line in its written and spoken forms. Of a list, the first. */
  say(id: LineId, values: Values = {}): Phrase {
    const text = this.text(id, values);
    const patterns = this.patternsOf(id);
    if (patterns.spoken === patterns.written && arePlain(values)) return text;
    return bothForms(text, this.fill(id, values, "spoken"));
  }

  /** A line's written form, for labels and titles. */
  text(id: LineId, values: Values = {}): string {
    return this.fill(id, values, "written");
  }

  /** One of a list's lines. Undefined if the list is empty. */
  pick(id: LineId, choose: (lines: string[]) => string, values: Values = {}): Phrase | undefined {
    const layer = this.layers.find(({ lines }) => id in lines);
    const patterns = [layer?.lines[id] ?? []].flat();
    const pattern = patterns.length > 0 ? choose(patterns) : undefined;
    if (!pattern) return undefined;
    const fill = (form: Form): string =>
      formatMessage(pattern, layer?.language ?? "en", plainValues(values, form)) ??
      this.fill(id, values, form);
    return bothForms(fill("written"), fill("spoken"));
  }

  /** The entries of a list from every layer, the most specific first, as a line's text would be. */
  list(id: LineId): readonly string[] {
    let list = this.lists.get(id);
    if (!list) {
      const entries = this.layers.flatMap(({ lines }) => lines[id] ?? []);
      list = entries.map((entry) => entry.normalize("NFKC").toLowerCase().replaceAll("’", "'"));
      this.lists.set(id, list);
    }
    return list;
  }

  /** What may be typed for something, from every layer, in lower case, without accents, and also without apostrophes. */
  words(id: LineId): ReadonlySet<string> {
    let words = this.wordSets.get(id);
    if (!words) {
      words = new Set(this.list(id).flatMap((entry) => [foldAccents(entry), asKey(entry)]));
      this.wordSets.set(id, words);
    }
    return words;
  }

  /** Whether a line's text is one of the words for something. */
  means(text: string, id: LineId): boolean {
    return this.words(id).has(asKey(text));
  }

  /** A layer's line that cannot be filled in is passed over. */
  private fill(id: LineId, values: Values, form: Form): string {
    for (const { text, language } of this.patternsOf(id)[form]) {
      const filled = formatMessage(text, language, plainValues(values, form));
      if (filled !== undefined) return filled;
    }
    throw new RangeError(`The line ${id} was not given all its values.`);
  }

  private patternsOf(id: LineId): Patterns {
    let patterns = this.patterns.get(id);
    if (!patterns) {
      const twin = `${id}.spoken`;
      const written = this.firstInEachLayer([id]);
      const hasTwin = this.layers.some(({ lines }) => twin in lines);
      patterns = { written, spoken: hasTwin ? this.firstInEachLayer([twin, id]) : written };
      this.patterns.set(id, patterns);
    }
    return patterns;
  }

  private firstInEachLayer(ids: string[]): Pattern[] {
    return this.layers.flatMap(({ lines, language }) => {
      const line = ids.map((id) => lines[id]).find((found) => found !== undefined);
      return line === undefined ? [] : { text: [line].flat()[0] ?? "", language };
    });
  }
}

function asKey(text: string): string {
  return foldAccents(text).replaceAll("'", "");
}

type Form = keyof Patterns;

function arePlain(values: Values): values is MessageValues {
  return Object.values(values).every((value) => typeof value !== "object");
}

function plainValues(values: Values, form: Form): MessageValues {
  if (arePlain(values)) return values;
  const entries = Object.entries(values);
  return Object.fromEntries(
    entries.map(([name, value]) => [name, typeof value === "object" ? value[form] : value]),
  );
}

function bothForms(written: string, spoken: string): Phrase {
  return written === spoken ? written : { written, spoken };
}

const defaults = new Map<string, Wording>();

/** A language's lines where no story replaces any. */
export function defaultWording(language: string): Wording {
  const wording = defaults.get(language) ?? new Wording(language);
  defaults.set(language, wording);
  return wording;
}

export const ENGLISH_WORDING = defaultWording("en");

export const LANGUAGE_CODE = /^[a-z]{2,3}(-[A-Za-z]{4})?(-[A-Za-z]{2}|-\d{3})?$/;

/** "es" for "es-MX". */
export function baseLanguage(language: string): string {
  return language.toLowerCase().split("-")[0] ?? language;
}
