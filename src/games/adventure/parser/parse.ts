import { GAP, type Question } from "../state";
import type { Action } from "../story/verbs";
import { type StockId, type StockValues, sentence, stockLine } from "../world/stock";
import { currentRoom, type Situation } from "../world/world";
import type { Idiom } from "./idioms";
import { ARTICLES } from "./words";

/** Talk about the game rather than in it. */
export type Meta = Exclude<Idiom, "look" | "exits" | "inventory">;

/** A `typo` is plain to see. A reading in `doubt` must be confirmed if it would change anything. */
export type Guess = "typo" | "doubt";

export interface Puzzled {
  kind: "puzzled";
  text: string;
  /** The clause with a gap for the word at fault. */
  line?: string;
  /** The commands that it likeliest meant. */
  readings?: string[];
  /** It is a whole command, about something that is not here. */
  isAbsent?: boolean;
  hasAdvice?: boolean;
}

/** Understood, but there is nothing to do except answer or ask. */
interface Reply {
  kind: "reply";
  command: string;
  text?: string;
  question?: Question;
  /** The room that the player would have to be in. */
  room?: string;
  /** It takes something there, and so means going there. */
  isErrand?: boolean;
}

/** What one clause was taken to mean. An act's `command` is its spelling, if not its actions' own. */
export type Parse = (
  | { kind: "act"; actions: Action[]; command?: string }
  | { kind: "meta"; meta: Meta }
  | Reply
  | Puzzled
) & {
  guessed?: Guess;
  /** The command stops short, as "take" does. */
  isUnfinished?: boolean;
  /** Beside a command it is only talk, and can be passed over. */
  isAside?: boolean;
};

const MAX_QUOTED = 20;

export function act(action: Action, command?: string): Parse {
  return { kind: "act", actions: [action], command };
}

export function walkTo(room: string): Parse {
  return act({ verb: "goto", noun: room });
}

export function asTalk(parse: Parse): Parse {
  return { ...parse, isAside: true };
}

export function fromIdiom(id: Idiom): Parse {
  const isView = id === "look" || id === "exits" || id === "inventory";
  return isView ? act({ verb: id }) : { kind: "meta", meta: id };
}

export function reply(command: string, text: string, room?: string): Reply {
  return { kind: "reply", command, text, room };
}

export function guessedIf(guess: Guess | undefined, parse: Parse): Parse {
  return guess && parse.guessed !== "doubt" ? { ...parse, guessed: guess } : parse;
}

type Pronoun = "what" | "whom" | "where";

/** Asks for the end of a command: "open" gives "Open what?" */
export function questionAfter(situation: Situation, start: string, pronoun: Pronoun): Question {
  const values = { command: start, Command: sentence(start) };
  const asked = stockLine(situation, `rooms.ask-${pronoun}`, values);
  return { kind: "missing", line: `${start} ${GAP}`, asked };
}

export function askForRest(situation: Situation, start: string, pronoun: Pronoun = "what"): Parse {
  const question = questionAfter(situation, start, pronoun);
  const command = pronoun === "where" ? "clarify direction" : "clarify object";
  return { kind: "reply", command, question, isUnfinished: true };
}

export function isUnderstood(parse: Parse | undefined): parse is Exclude<Parse, Puzzled> {
  return parse !== undefined && parse.kind !== "puzzled";
}

export function firstAction(parse: Parse | undefined): Action | undefined {
  return parse?.kind === "act" ? parse.actions[0] : undefined;
}

/** The player's own words, short enough to repeat. */
export function shortened(words: string[]): string {
  const text = words.filter((word, index) => index > 0 || !ARTICLES.has(word)).join(" ");
  return text.length > MAX_QUOTED ? `${[...text].slice(0, MAX_QUOTED - 3).join("")}...` : text;
}

const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/u;

/** A complaint that quotes the player, unless their script alone would double the price of the SMS. */
export function complaint(
  situation: Situation,
  id: StockId,
  quoted: string[],
  values?: StockValues,
): string {
  const words = shortened(quoted);
  const isForeign = OTHER_SCRIPT.test(words) && !OTHER_SCRIPT.test(currentRoom(situation).name);
  return stockLine(situation, isForeign || !words ? "rooms.not-understood" : id, {
    ...values,
    words,
  });
}
