import { Dice } from "../games/dice";
import type { Line } from "../games/game";
import { type Part, prefaced, prose, type Screen } from "../screen";
import { HOUR } from "../time";
import { readSharedCommand, type SharedCommand } from "./commands";
import { confirmsErasing, ERASE_QUESTION, ERASED, NOT_ERASED } from "./erasing";
import { type Answer, type Context, type Lineup, offeredGame, soleGame } from "./lineup";
import { menuScreen, readMenuChoice, welcome } from "./menu";
import { MENU_ID, type Save } from "./save";
import { leaveSeat, playSeat, type Seat, SWITCHED_OFF, seatOf, showSeat, takeSeat } from "./seat";
import { answerShared } from "./shared";

const LONG_ABSENCE = 3 * HOUR;

export interface Turn {
  /** Null when the player has just erased it. */
  save: Save | null;
  screen: Screen;
  command: string | null;
}

/** Plays one line. The same save, line and time always give the same turn. */
export function playTurn(lineup: Lineup, before: Save, line: Line, now: number): Turn {
  if (before.askedToErase && confirmsErasing(line)) {
    return { save: null, screen: menuScreen(lineup, [ERASED]), command: "erase" };
  }
  const context = contextFor(lineup, before);
  const answer = answerLine(before, line, context);
  const wasAway = now - before.playedAt >= LONG_ABSENCE;
  return {
    save: { ...answer.save, turn: before.turn + 1, playedAt: now, dice: context.table.dice.state },
    screen: wasAway ? withReminder(before, answer, context) : answer.screen,
    command: answer.command,
  };
}

/** Where the player stands. Looking changes nothing. */
export function currentScreen(lineup: Lineup, save: Save): Screen {
  return save.askedToErase ? ERASE_QUESTION : showSeat(save, contextFor(lineup, save));
}

function contextFor(lineup: Lineup, save: Save): Context {
  return { lineup, table: { dice: new Dice(save.dice), playerName: save.name } };
}

function answerLine(save: Save, line: Line, context: Context): Answer {
  const { lineup } = context;
  if (save.askedToErase) {
    const screen = prefaced([NOT_ERASED], showSeat(save, context));
    return { save: { ...save, askedToErase: false }, screen, command: "keep" };
  }

  const seat = seatOf(save, lineup);
  const shared = readSharedCommand(line, lineup.all);
  if (seat && (!shared || belongsToStory(shared, seat, lineup))) {
    return playSeat(save, seat, line, context);
  }
  if (shared && shared.kind !== "greet") return answerShared(save, shared, context);
  if (seat) return answerShared(save, { kind: "greet" }, context);
  if (save.active !== MENU_ID) return afterSwitchOff(save, context);

  const game = soleGame(lineup);
  if (game) return takeSeat(save, { game }, context);
  return answerAtMenu(save, shared ?? readMenuChoice(line, lineup), context);
}

/** In a story LEAVE walks out of a room, and HELLO is said to someone. */
function belongsToStory(command: SharedCommand, seat: Seat, lineup: Lineup): boolean {
  if (seat.game !== lineup.adventure) return false;
  return command.kind === "leave" || command.kind === "greet";
}

function answerAtMenu(save: Save, command: SharedCommand | undefined, context: Context): Answer {
  if (command) return answerShared(save, command, context);
  const { lineup } = context;
  const parts = save.turn === 0 ? welcome(lineup) : [prose("That is not on the menu.")];
  return { save, screen: menuScreen(lineup, parts), command: null };
}

/** The line was meant for a game that the operator has since switched off, so it is not played. */
function afterSwitchOff(save: Save, context: Context): Answer {
  const game = offeredGame(context.lineup, save.active);
  const scene = game ? takeSeat(save, { game }, context) : leaveSeat(save, [], context);
  return { save: scene.save, screen: prefaced([SWITCHED_OFF], scene.screen), command: null };
}

function withReminder(before: Save, answer: Answer, context: Context): Screen {
  const { lineup } = context;
  const seat = seatOf(before, lineup);
  const greeting = before.name ? `Welcome back, ${before.name}.` : "Welcome back.";
  if (!seat || answer.save.active !== before.active) {
    return prefaced([prose(greeting)], answer.screen);
  }

  const place =
    seat.game === lineup.adventure
      ? lineup.adventure.whereabouts(seat.state)
      : `You were playing ${seat.game.title}.`;
  const reminder: Part[] = [prose(`${greeting} ${place}`)];
  // Someone who has forgotten where they were needs the table more than a correction.
  const isLost = answer.command === null || answer.command === "greet";
  return prefaced(reminder, isLost ? showSeat(answer.save, context) : answer.screen);
}
