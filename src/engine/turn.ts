// The engine's front door. It is pure: the same save, line and time always give the same turn.
//
//   const turn = playTurn(catalog, save, cleanLine("hangman easy"), { now });
//   turn.save;     // to store
//   turn.screen;   // to send
import { Dice, forNewSitting } from "../games/dice";
import type { Game, View } from "../games/game";
import { phrase, prefaced, prose, type Screen } from "../screen";
import { cleanLine, type Line } from "../text/line";
import { HOUR } from "../time";
import { activeGame, currentScreen } from "./active-game";
import { type Board, withBoardChoice } from "./board";
import { type Catalog, offeredGame, soleGame, type TurnContext, wordingFor } from "./catalog";
import {
  type ChallengeCommand,
  isChallengeCommand,
  readChallengeCommand,
  runChallengeCommand,
} from "./challenges/commands";
import {
  readEventCommand,
  readSharedCommand,
  runSharedCommand,
  type SharedCommand,
  sayThenRecap,
} from "./commands";
import { openQuestion } from "./entry-questions";
import {
  type KeyAction,
  type Keypad,
  type OptionsPlace,
  readKeys,
  readLabel,
  TOP_OF_OPTIONS,
  withKeys,
} from "./keys";
import { languageContext } from "./language";
import { aboutMenu, menuScreen, readMenuChoice, welcome } from "./menu";
import { closedStory } from "./opening-hours";
import { answerQuestion, enterGame, playInGame, playWithoutGame } from "./play-game";
import { countTurn, MENU_ID, type Save, type Turn } from "./save";
import { teamQuestion } from "./teams";

/** It ends a sitting. */
const LONG_ABSENCE = 3 * HOUR;

type Command = SharedCommand | ChallengeCommand;

/** When and how a line arrives. */
export interface Arrival {
  now: number;
  keypad?: Keypad;
  /** Given once the turn has asked for it. */
  board?: Board;
}

export function playTurn(catalog: Catalog, before: Save, said: Line, arrival: Arrival): Turn {
  const { now, keypad } = arrival;
  const context = contextFor(catalog, before, arrival);
  const action = readKeyLine(before, said, keypad, context);
  const line = (action && "send" in action && cleanLine(action.send)) || said;
  const command =
    readEventCommand(line, before, context) ??
    readSharedCommand(line, catalog.games, context.wording, context.languages) ??
    readChallengeCommand(line, catalog, context.wording);
  const played =
    action && "options" in action
      ? showOptions(before, action.options, context)
      : afterLine(
          before,
          routeLine(before, line, command, context),
          { said, action, keypad },
          context,
        );

  const isLost = !played.understood || command?.kind === "greet";
  const wasAway = isNewSitting(before, now) && !played.screen.prompt.isForwarded;
  const { notices = [], ...turn } = wasAway ? welcomeBack(before, played, isLost, context) : played;
  const save = { ...countTurn(turn.save, now), dice: context.dice.state };
  return { ...turn, save, screen: keyed(prefaced(notices, turn.screen), save, keypad, context) };
}

/** Opens a game as its name would, but with no line that the active game could take for its own. */
export function openGame(catalog: Catalog, before: Save, game: Game<unknown>, now: number): Turn {
  const context = contextFor(catalog, before, { now });
  const { options: _shown, ...plain } = before;
  const command = { kind: "open", game, level: undefined } as const;
  const { notices = [], ...turn } = runSharedCommand(plain, command, context);
  const save = { ...countTurn(turn.save, now), dice: context.dice.state };
  return { ...turn, save, screen: keyed(prefaced(notices, turn.screen), save, undefined, context) };
}

/** Where the player stands. Looking changes nothing. */
export function showSave(catalog: Catalog, save: Save, arrival: Arrival): Screen {
  const context = contextFor(catalog, save, arrival);
  return keyed(currentScreen(save, context), save, arrival.keypad, context);
}

/** What a program may know about where the player is. */
export function publicFacts(catalog: Catalog, save: Save): { game: string; view: View | null } {
  const context = contextFor(catalog, save);
  const active = activeGame(save, context);
  if (active) return { game: active.game.id, view: active.game.view(active.state, context) };
  const game = offeredGame(catalog, save.active) ?? soleGame(catalog);
  return { game: game?.id ?? MENU_ID, view: null };
}

/** Whether the active game wants a line that would otherwise be taken for this command. */
export function isClaimed(catalog: Catalog, save: Save, line: Line, command: string): boolean {
  const context = contextFor(catalog, save);
  const active = activeGame(save, context);
  return active?.game.claims?.(active.state, line, command, context) ?? false;
}

/** The hash of the earlier edition that the player's game is still being played on, if it is. */
export function editionInPlay(catalog: Catalog, save: Save): string | undefined {
  if (!offeredGame(catalog, save.active)?.earlierEdition) return undefined;
  const active = activeGame(save, contextFor(catalog, save));
  return active?.game.earlierEdition?.(active.state);
}

function isNewSitting(save: Save, now: number): boolean {
  return now - save.playedAt >= LONG_ABSENCE;
}

function contextFor(catalog: Catalog, save: Save, arrival?: Arrival): TurnContext {
  const now = arrival?.now ?? save.playedAt;
  return {
    catalog,
    now,
    keypad: arrival?.keypad,
    board: arrival?.board,
    ...languageContext(catalog, save),
    dice: new Dice(isNewSitting(save, now) ? forNewSitting(save.dice) : save.dice),
    secretDice: catalog.dealSecret?.dice,
    playerName: save.name,
    findGame(id) {
      const game = offeredGame(catalog, id);
      return game && { id, title: game.story?.titles[0] ?? game.title(catalog.wording) };
    },
  };
}

function keyed(
  screen: Screen,
  save: Save,
  keypad: Keypad | undefined,
  context: TurnContext,
): Screen {
  const wording = wordingFor(context.catalog, save);
  const prompt = withBoardChoice(screen.prompt, save, { ...context, wording });
  return {
    ...screen,
    prompt: withKeys(prompt, { wording, keypad, options: save.options ?? null }),
  };
}

const KEYS = /^(\d+|\*)$/;

/** What a line of digits, or OPTIONS, does to the prompt that the player was given. */
function readKeyLine(
  save: Save,
  line: Line,
  keypad: Keypad | undefined,
  context: TurnContext,
): KeyAction | undefined {
  const { catalog, wording } = context;
  if (wording.means(line.text, "words.options") && !isClaimed(catalog, save, line, "options")) {
    return { options: TOP_OF_OPTIONS };
  }
  const isKeys = KEYS.test(line.text);
  if (!isKeys && !keypad && !save.options) return undefined;
  const prompt = withBoardChoice(currentScreen(save, context).prompt, save, context);
  const keyContext = { wording, keypad, options: save.options ?? null };
  if (!isKeys) return readLabel(line.text, prompt, keyContext);
  const action = readKeys(line.text, prompt, keyContext);
  const isAnswer = prompt.expects === "answer" && isClaimed(catalog, save, line, "key");
  return isAnswer ? undefined : action;
}

function showOptions(save: Save, options: OptionsPlace, context: TurnContext): Turn {
  return { ...sayThenRecap({ ...save, options }, [], context), command: "options" };
}

/** Options stay numbered while the player picks from them. A number that means nothing brings them. */
function afterLine(
  before: Save,
  turn: Turn,
  { said, action, keypad }: { said: Line; action?: KeyAction; keypad?: Keypad },
  context: TurnContext,
): Turn {
  const { options: _shown, ...save } = turn.save;
  if (turn.paging) return turn;
  if (!action && !KEYS.test(said.text)) return { ...turn, save };
  if (action || turn.understood || turn.screen.prompt.expects !== "words" || turn.notices?.length) {
    return { ...turn, save: before.options ? { ...save, options: TOP_OF_OPTIONS } : save };
  }
  // The game's answer is set aside, so that a slip of the thumb loses no open question.
  const parts = before.options || keypad ? [prose(context.wording.say("keys.unknown"))] : [];
  return {
    save: { ...before, options: before.options ?? TOP_OF_OPTIONS },
    screen: { parts, prompt: currentScreen(before, context).prompt },
    understood: false,
  };
}

/** Gives the line to a shared command, an entry question, the active game or the menu. */
function routeLine(
  save: Save,
  line: Line,
  command: Command | undefined,
  context: TurnContext,
): Turn {
  const { catalog } = context;
  const open = openQuestion(save, catalog);
  if (open) {
    // A team may be called "Name Droppers".
    return command && (command.kind !== "name" || open.question !== teamQuestion)
      ? runCommand(save, command, context)
      : answerQuestion(save, open, line, context);
  }
  if (closedStory(save, context)) {
    if (command) return runCommand(save, command, context);
    return { save, screen: currentScreen(save, context), understood: false };
  }

  const active = activeGame(save, context);
  const reopens = command?.kind === "open" && command.game === active?.game;
  if (active && (!command || isClaimed(catalog, save, line, reopens ? "reopen" : command.kind))) {
    return playInGame(save, active, line, context);
  }
  if (command && (active || command.kind !== "greet")) {
    return runCommand(save, command, context);
  }
  if (save.active !== MENU_ID) return playWithoutGame(save, line, context);
  return playAtMenu(save, line, command, context);
}

function runCommand(save: Save, command: Command, context: TurnContext): Turn {
  return isChallengeCommand(command)
    ? runChallengeCommand(save, command, context)
    : runSharedCommand(save, command, context);
}

function playAtMenu(
  save: Save,
  line: Line,
  command: Command | undefined,
  context: TurnContext,
): Turn {
  const { catalog, wording } = context;
  const game = soleGame(catalog);
  if (game) return enterGame(save, game, context);
  if (command) return runCommand(save, command, context);
  const choice = readMenuChoice(line, context);
  if (choice) return runSharedCommand(save, choice, context);
  const about = save.turn > 0 && aboutMenu(line, context);
  if (about)
    return { save, screen: menuScreen(context, [about]), understood: true, command: "about" };
  const parts = save.turn === 0 ? welcome(context) : [prose(wording.say("menu.unknown"))];
  return { save, screen: menuScreen(context, parts), understood: false };
}

/** Says where the player was. If they seem lost, it shows the game in place of a correction. */
function welcomeBack(before: Save, turn: Turn, isLost: boolean, context: TurnContext): Turn {
  const { notices = [] } = turn;
  const { name } = before;
  const wording = wordingFor(context.catalog, turn.save);
  const greeting = name
    ? wording.say("return.greeting-named", { name })
    : wording.say("return.greeting");
  const active = activeGame(before, context);
  const hasMoved = turn.save.active !== before.active || turn.save.challenges?.open !== undefined;
  if (!active || active.slot.displaced || hasMoved) {
    return { ...turn, notices: [prose(greeting), ...notices] };
  }

  const { game, state } = active;
  const place =
    game.whereabouts?.(state, context) ??
    wording.say("return.playing", { title: game.title(wording) });
  return {
    ...turn,
    notices: [prose(phrase`${greeting} ${place}`), ...notices],
    screen: isLost ? currentScreen(turn.save, context) : turn.screen,
  };
}
