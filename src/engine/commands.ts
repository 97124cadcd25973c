// The commands that work in every game. Each is a whole line.
import { type Game, namesOf } from "../games/game";
import { splitLevel } from "../games/level";
import { withoutLeadIn, withoutPoliteness } from "../lang/politeness";
import { isFiller, tokensOf } from "../lang/tokens";
import type { Wording } from "../lang/wording";
import { aside, type Part, type Phrase, prose } from "../screen";
import { foldAccents, type Line } from "../text/line";
import { keptName } from "../text/name";
import { activeGame, currentScreen } from "./active-game";
import { describeBoard, storyAtHand } from "./board";
import { soleGame, type TurnContext } from "./catalog";
import { scoreSoFar } from "./challenges/messages";
import { goal, winsNeeded } from "./encounter";
import { openQuestion } from "./entry-questions";
import { languageQuestion } from "./language";
import { type MenuChoice, menuRules, menuScreen, welcome } from "./menu";
import { closedStory, isClosed } from "./opening-hours";
import { askQuestion, endEncounter, enterGame, goToMenu, interruptGame } from "./play-game";
import { MENU_ID, openSlot, type Save, type Turn } from "./save";
import { teamQuestion } from "./teams";

/** Each command, and a list of what may be typed for it. */
const COMMAND_WORDS = [
  ["menu", "words.menu"],
  ["leave", "words.leave"],
  ["quit", "words.quit"],
  ["rules", "words.rules"],
  ["rules", "words.help"],
  ["score", "words.score"],
  ["repeat", "words.repeat"],
  ["more", "words.more"],
  ["greet", "words.greet"],
] as const;

export type SharedCommand =
  | { kind: (typeof COMMAND_WORDS)[number][0] }
  | { kind: "name"; name: string }
  | { kind: "board" | "team"; story: Game<unknown> }
  | MenuChoice;

export function readSharedCommand(
  line: Line,
  games: Game<unknown>[],
  wording: Wording,
  languages: Wording[] = [],
): SharedCommand | undefined {
  const text = withoutPoliteness(line.text, wording).replace(/^[¿?]+$/, "?");
  const [kind] = COMMAND_WORDS.find(([, id]) => wording.means(text, id)) ?? [];
  if (kind) return { kind };
  // Someone who is given the wrong language asks for another in their own.
  if (languages.some((other) => other.means(text, "words.language"))) return { kind: "language" };
  const ownName = readOwnName(line, wording);
  if (ownName !== undefined) return { kind: "name", name: keptName(ownName) };

  const { name, level } = splitLevel(withoutLeadIn(text, "words.switch-to", wording), wording);
  const game = games.find((game) => namesOf(game, wording).includes(foldAccents(name)));
  return game && { kind: "open", game, level };
}

/** BOARD and TEAM are commands only in a story that has a leaderboard, or teams. */
export function readEventCommand(
  line: Line,
  save: Save,
  context: TurnContext,
): SharedCommand | undefined {
  const story = storyAtHand(save, context);
  const { hasBoard, hasTeams } = story?.story ?? {};
  if (!story || !(hasBoard || hasTeams)) return undefined;
  const { wording } = context;
  const text = withoutPoliteness(line.text, wording);
  if (hasBoard && wording.means(text, "words.board")) return { kind: "board", story };
  const mayChangeTeam = hasTeams && !isClosed(story, context.now);
  return mayChangeTeam && wording.means(text, "words.team") ? { kind: "team", story } : undefined;
}

/** What follows NAME or "my name is", as it was typed. It may be empty. */
function readOwnName({ text, typed }: Line, wording: Wording): string | undefined {
  const said = `${foldAccents(text).replaceAll(":", " ")} `;
  const leadIns = [...wording.words("words.name")].filter((lead) => said.startsWith(`${lead} `));
  if (leadIns.length === 0) return undefined;
  const wordCount = Math.max(...leadIns.map((lead) => lead.split(" ").length));
  const lead = new RegExp(`^\\P{L}*(?:[^:：\\s]+(?:[:：\\s]+|$)){${wordCount}}`, "u");
  const name = typed.replace(lead, "");
  // NAME alone is a command, and takes any name.
  return wordCount > 1 && isSentence(name, wording) ? undefined : name;
}

/** "Call me a taxi" and "call me Mozart. Next!" give no name, though "call me Will" does. */
function isSentence(name: string, wording: Wording): boolean {
  const [first, second] = tokensOf(name, wording);
  if (/\p{L}{4}[.!?] /u.test(name)) return true;
  if (!first || /^\p{Lu}[\p{Ll}.]/u.test(name)) return false;
  return wording.means(first.word, "words.not-a-name") || (!!second && isFiller(first, wording));
}

export function runSharedCommand(before: Save, command: SharedCommand, context: TurnContext): Turn {
  const { catalog, wording } = context;
  const save = interruptGame(before, command.kind, context);
  switch (command.kind) {
    case "open":
      if (!catalog.offered.includes(command.game)) {
        return refuse(before, wording.say("menu.not-offered"), context);
      }
      return enterGame(save, command.game, context, command.level);
    case "name":
      return rename(save, command.name, context);
    case "language":
      return { ...askQuestion(save, languageQuestion, context), command: "language" };
    case "team":
      return { ...askQuestion(save, teamQuestion, context), command: "team" };
    case "board": {
      const { prompt } = currentScreen(save, context);
      const screen = { parts: describeBoard(context.board ?? "unreachable", wording), prompt };
      const needs = context.board
        ? undefined
        : ({ kind: "board", story: command.story.id } as const);
      return { save, screen, understood: true, command: "board", needs };
    }
    case "menu": {
      const game = soleGame(catalog);
      const turn = game ? enterGame(save, game, context) : goToMenu(save, [], context);
      return { ...turn, command: "menu" };
    }
    case "leave":
    case "quit":
      return { ...leave(save, context), command: "leave" };
    case "rules":
      return { ...sayThenRecap(save, rules(save, context), context), command: "rules" };
    case "score":
      return { ...sayThenRecap(save, score(save, context), context), command: "score" };
    case "greet": {
      const isAtMenu = before.active === MENU_ID && !openQuestion(before, catalog);
      const screen = isAtMenu
        ? menuScreen(context, welcome(context))
        : currentScreen(before, context);
      return { save: before, screen, understood: true, command: "greet" };
    }
    // The caller holds the pages. It uses this screen when it has none to give.
    case "more":
    case "repeat": {
      const { kind } = command;
      const screen = currentScreen(before, context);
      return { save: before, screen, understood: true, command: kind, paging: kind };
    }
  }
}

/** Says something, then shows enough of the game to play on from. */
export function sayThenRecap(save: Save, said: Part[], context: TurnContext): Turn {
  const { parts, prompt } = currentScreen(save, context);
  const active = activeGame(save, context);
  const shown = active ? parts.filter(({ kind }) => kind !== "art") : [];
  const recap = active?.game.recap?.(active.state, context) ?? shown;
  return { save, screen: { parts: [...said, ...recap], prompt }, understood: true };
}

export function refuse(save: Save, reason: Phrase, context: TurnContext): Turn {
  return { ...sayThenRecap(save, [prose(reason)], context), understood: false };
}

function rename(save: Save, name: string, context: TurnContext): Turn {
  const { wording } = context;
  if (name === "") return refuse(save, wording.say("command.no-name"), context);
  const renamed = { ...context, playerName: name };
  const turn = sayThenRecap(
    { ...save, name },
    [prose(wording.say("command.named", { name }))],
    renamed,
  );
  return { ...turn, command: `name ${name}` };
}

function leave(save: Save, context: TurnContext): Turn {
  const active = activeGame(save, context);
  if (active?.encounter && !closedStory(save, context)) {
    return endEncounter(save, active.host, active.encounter.id, "left", context);
  }
  const farewell = active?.game.farewell?.(context) ?? context.wording.say("command.left");
  return goToMenu(save, [prose(farewell)], context);
}

function rules(save: Save, context: TurnContext): Part[] {
  const { catalog, wording, languages } = context;
  const active = activeGame(save, context);
  if (!active) return menuRules(context);
  const parts = active.game.rules(active.state, context);
  if (active.encounter || active.open) {
    const aim = active.encounter ? goal(active.encounter, wording) : wording.say("challenge.rules");
    // A game's asides tell of things, such as changing level, that only solo play allows.
    return [...parts.filter(({ kind }) => kind !== "aside"), prose(aim)];
  }
  const commands = soleGame(catalog) ? "command.also-one-game" : "command.also";
  const howToChange = languages.length > 0 ? [prose(wording.say("language.how"))] : [];
  const { hasBoard, hasTeams } = active.game.story ?? {};
  const forEvents = [
    ...(hasBoard ? [prose(wording.say("board.how"))] : []),
    ...(hasTeams ? [prose(wording.say("team.how"))] : []),
  ];
  return [...parts, ...howToChange, ...forEvents, aside(wording.say(commands))];
}

function score(save: Save, context: TurnContext): Part[] {
  const { wording } = context;
  const active = activeGame(save, context);
  if (active?.encounter) return [prose(winsNeeded(active.encounter, wording))];
  if (active?.open) return scoreSoFar(active.open.game, active.open.attempt, save, context);
  if (active) return active.game.score(active.state, context);

  const scores = context.catalog.offered.flatMap((game) => {
    const slot = openSlot(save, game, context);
    if (typeof slot !== "object" || slot.state === undefined) return [];
    const heading = wording.say("command.score-of", { title: game.title(wording) });
    return [prose(heading), ...game.score(slot.state, context)];
  });
  return scores.length > 0 ? scores : [prose(wording.say("command.no-score"))];
}
