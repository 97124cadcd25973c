import { type Game, namesOf } from "../games/game";
import { type Level, splitLevel } from "../games/level";
import { readNumber } from "../lang/numbers";
import type { LineId } from "../lang/packs";
import { withoutEnding, withoutLeadIn, withoutPoliteness } from "../lang/politeness";
import { sentencesOf } from "../lang/sentences";
import { respelled, Speller } from "../lang/spelling";
import { tokensOf } from "../lang/tokens";
import type { Wording } from "../lang/wording";
import { aside, type Part, type Prompt, prose, type Screen } from "../screen";
import { foldAccents, type Line } from "../text/line";
import { correctTypo } from "../text/typos";
import { type Catalog, isListed, soleGame, type TurnContext, titleFor } from "./catalog";
import { languageLabel } from "./language";

export function menuScreen(context: TurnContext, parts: Part[]): Screen {
  const { catalog, wording } = context;
  const missing = catalog.isPartial ? [prose(wording.say("menu.partial"))] : [];
  return { parts: [...parts, ...missing], prompt: menuPrompt(context) };
}

export function welcome({ catalog, wording }: TurnContext): Part[] {
  const greeting = wording.say("menu.welcome", { title: titleFor(catalog, wording) });
  return [prose(greeting), aside(wording.say("menu.lost"))];
}

/** The answer to "What is this?", if that is what the line asks. */
export function aboutMenu(line: Line, { catalog, wording }: TurnContext): Part | undefined {
  if (!wording.means(withoutPoliteness(line.text, wording), "words.about")) return undefined;
  return prose(wording.say("menu.about", { title: titleFor(catalog, wording) }));
}

export function menuRules({ catalog, wording }: TurnContext): Part[] {
  const commands = soleGame(catalog) ? "menu.commands-one-game" : "menu.commands";
  const hasDaily = catalog.dealSecret && catalog.offered.some(({ challenges }) => challenges);
  const daily = hasDaily ? [aside(wording.say("challenge.try-daily"))] : [];
  return [prose(wording.say("menu.rules")), prose(wording.say(commands)), ...daily];
}

export type MenuChoice =
  { kind: "open"; game: Game<unknown>; level: Level | undefined } | { kind: "language" };

const LONGEST_CHOICE = 320;

/** A game by its number or its name. Typos are allowed, as nothing else can be meant here. */
export function readMenuChoice({ text }: Line, context: TurnContext): MenuChoice | undefined {
  const whole = choiceIn(text, context);
  if (whole || text.length > LONGEST_CHOICE) return whole;
  const choices = sentencesOf(respelled(text, context.wording)).flatMap(
    (sentence) => choiceIn(sentence, context) ?? choicesNamedIn(sentence, context),
  );
  const games = new Set(choices.map((it) => it.kind === "open" && it.game));
  return games.size === 1 ? choices[0] : undefined;
}

/** The games that a sentence names: "I think I'll try the adventure", "I will have number 1". */
function choicesNamedIn(sentence: string, { catalog, wording }: TurnContext): MenuChoice[] {
  const tokens = tokensOf(sentence, wording);
  const isDenial = (word: string): boolean =>
    wording.means(word, "words.not") || wording.means(word, "words.but");
  if (tokens.some(({ word }) => isDenial(word))) return [];
  const speller = new Speller(catalog.offered.flatMap((game) => namesOf(game, wording)));
  const said = ` ${tokens.map(({ word }) => speller.correct(word)).join(" ")} `;
  const isAt = (at: number, id: LineId): boolean => wording.means(tokens[at]?.word ?? "", id);
  // A number must be chosen: "your ticket is number 1" opens nothing.
  const numbers = tokens
    .filter((_, at) => isAt(at - 1, "words.number-lead") && isAt(at - 2, "words.menu-lead"))
    .map(({ number }) => Number(number));
  const isNamed = (game: Game<unknown>): boolean =>
    numbers.includes(catalog.games.indexOf(game) + 1) ||
    namesOf(game, wording).some((name) => said.includes(` ${name} `));
  return catalog.offered
    .filter((game) => isListed(game) && isNamed(game))
    .map((game) => ({ kind: "open", game, level: undefined }));
}

function choiceIn(text: string, context: TurnContext): MenuChoice | undefined {
  const { catalog, wording, languages } = context;
  const said = withoutLeadIn(withoutPoliteness(text, wording), "words.menu-lead", wording);
  if (wording.means(said, "words.menu-story")) {
    const game = catalog.offered.find((it) => it.story?.isListed);
    return game && { kind: "open", game, level: undefined };
  }
  const { name, level } = splitLevel(withoutEnding(said, "words.menu-tail", wording), wording);
  const number = readNumber(name.replace(/^(\d\d?)\W* .*/, "$1"), wording);
  if (languages.length > 0 && number === languageNumber(catalog)) return { kind: "language" };
  const game = number === undefined ? gameNamedLike(name, context) : catalog.games[number - 1];
  return game && isListed(game) ? { kind: "open", game, level } : undefined;
}

/** Language follows the games, for a player who has only digits or cannot read the rest. */
function languageNumber({ games }: Catalog): number {
  return games.findLastIndex(isListed) + 2;
}

function gameNamedLike(
  typed: string,
  { catalog, wording }: TurnContext,
): Game<unknown> | undefined {
  const bare = (name: string): string => withoutLeadIn(name, "words.articles", wording);
  const bareNamesOf = (game: Game<unknown>): string[] => namesOf(game, wording).map(bare);
  const allNames = catalog.offered.flatMap(bareNamesOf);
  const name = correctTypo(bare(foldAccents(typed)), allNames, "spelling");
  return catalog.offered.find((game) => name !== undefined && bareNamesOf(game).includes(name));
}

function menuPrompt({ catalog, wording, languages }: TurnContext): Prompt {
  if (soleGame(catalog)) return readyPrompt(wording);
  const choices = catalog.offered.filter(isListed).map((game) => ({
    label: game.title(wording),
    send: String(catalog.games.indexOf(game) + 1),
  }));
  if (languages.length > 0) {
    choices.push({ label: languageLabel(languages), send: String(languageNumber(catalog)) });
  }
  return {
    question: wording.say(choices.length > 0 ? "menu.pick" : "menu.empty"),
    hint: "",
    expects: "choice",
    choices,
    listed: true,
  };
}

export function readyPrompt(wording: Wording): Prompt {
  const choices = [{ label: wording.text("menu.play"), send: "play" }];
  const hint = wording.text("menu.ready-hint");
  return { question: wording.say("menu.ready"), hint, expects: "choice", choices };
}
