import type { Game, Line } from "../games/game";
import { type Level, readLevel } from "../games/level";
import { keptName } from "../games/name";

const SPELLINGS = {
  menu: ["menu", "main menu", "back to the menu", "back to menu", "play something else"],
  leave: ["leave", "exit", "back", "go back", "bye", "goodbye"],
  // By SMS the carrier takes these words first, and they opt the player out.
  quit: ["quit", "stop", "end", "cancel"],
  rules: ["rules", "help", "?", "info", "instructions"],
  score: ["score"],
  repeat: ["repeat"],
  more: ["more", "mroe", "moer"],
  greet: ["hi", "hello", "hey", "howdy", "hiya", "start"],
  "forget me": ["forget me", "forgetme", "delete my data"],
} as const;

type Keyword = keyof typeof SPELLINGS;

export interface OpenCommand {
  kind: "open";
  game: Game<unknown>;
  level: Level | undefined;
}

export type SharedCommand = { kind: Keyword } | { kind: "name"; name: string } | OpenCommand;

const MANNERS = /^(please|i want to) |,? (please|pls)$/g;
const NAME_LEAD_IN = /^\W*(?:my name is|call me|name)(?:[:\s]+|\W*$)/i;

function isKeyword(word: string): word is Keyword {
  return word in SPELLINGS;
}

const KEYWORDS = new Map<string, Keyword>(
  Object.keys(SPELLINGS)
    .filter(isKeyword)
    .flatMap((keyword) => SPELLINGS[keyword].map((spelling) => [spelling, keyword] as const)),
);

export function readKeyword(line: Line): Keyword | undefined {
  return KEYWORDS.get(line.text.replace(MANNERS, "").replace(/^\?+$/, "?"));
}

/** The commands that work in every game. Each is a whole line. */
export function readSharedCommand(line: Line, games: Game<unknown>[]): SharedCommand | undefined {
  const keyword = readKeyword(line);
  if (keyword) return { kind: keyword };
  if (NAME_LEAD_IN.test(line.text)) {
    const typed = NAME_LEAD_IN.test(line.typed) ? line.typed : line.typed.normalize("NFKC");
    return { kind: "name", name: keptName(typed.replace(NAME_LEAD_IN, "")) };
  }
  const { name, level } = splitLevel(line.text.replace(MANNERS, "").replace(/^switch to /, ""));
  const game = games.find(({ names }) => names.includes(name));
  return game && { kind: "open", game, level };
}

/** Takes a level off either end of "hangman easy". */
export function splitLevel(text: string): { name: string; level: Level | undefined } {
  const words = text.split(/[ ,-]+/);
  const last = readLevel(words.at(-1) ?? "");
  if (last) return { name: words.slice(0, -1).join(" "), level: last };
  const first = readLevel(words[0] ?? "");
  return { name: words.slice(first ? 1 : 0).join(" "), level: first };
}
