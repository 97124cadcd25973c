import { distance } from "fastest-levenshtein";
import { readNumber } from "../games/answers";
import type { Game, Line } from "../games/game";
import { aside, type Part, type Prompt, prose, type Screen } from "../screen";
import { type OpenCommand, splitLevel } from "./commands";
import { type Lineup, soleGame } from "./lineup";

const LEAD_IN = /^(?:(?:i want to|i'd like to|let'?s|can i|play|do|try|number|option|the) )+/;

export function menuScreen(lineup: Lineup, parts: Part[]): Screen {
  return { parts, prompt: menuPrompt(lineup) };
}

export function welcome(lineup: Lineup): Part[] {
  return [prose(`Welcome to ${lineup.title}!`), aside("Lost? Send RULES.")];
}

export function menuRules(lineup: Lineup): Part[] {
  const menu = soleGame(lineup) ? "" : "MENU, ";
  return [
    prose("Play one line at a time. Every game keeps your place."),
    prose(`Any time: ${menu}RULES, SCORE, REPEAT, NAME and your name, or FORGET ME to be erased.`),
  ];
}

/** A game by its number, or by its name with the slack that only the menu can afford. */
export function readMenuChoice(line: Line, lineup: Lineup): OpenCommand | undefined {
  const { name, level } = splitLevel(line.text.replace(LEAD_IN, "").replace(/,? please$/, ""));
  const number = readNumber(name.replace(/^(\d)\W* .*/, "$1"));
  const game =
    number === undefined
      ? lineup.offered.find((candidate) => isNearlyNamed(candidate, name))
      : lineup.all[number - 1];
  return game && { kind: "open", game, level };
}

function isNearlyNamed(game: Game<unknown>, typed: string): boolean {
  return game.names.some((name) => {
    const slips = name.length > 5 ? 2 : 1;
    return Math.abs(name.length - typed.length) <= slips && distance(name, typed) <= slips;
  });
}

function menuPrompt(lineup: Lineup): Prompt {
  if (soleGame(lineup)) {
    const choices = [{ label: "Play", send: "play" }];
    return { question: "Ready?", hint: "Send PLAY.", expects: "choice", choices };
  }
  const choices = lineup.offered.map((game) => ({
    label: game.title,
    send: String(lineup.all.indexOf(game) + 1),
  }));
  const hint = choices.map(({ label, send }) => `${send} ${label}`).join("\n");
  return { question: "Pick a game by its number:", hint, expects: "choice", choices };
}
