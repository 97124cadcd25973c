import type { Game, Line, Step } from "../games/game";
import type { Level } from "../games/level";
import { type Part, prefaced, prose, type Screen } from "../screen";
import type { View } from "../view";
import {
  endEncounter,
  type Match,
  playEncounter,
  showEncounter,
  startEncounter,
} from "./encounter";
import {
  type Answer,
  type Context,
  type Lineup,
  offeredGame,
  offeredMiniGame,
  type Scene,
  soleGame,
} from "./lineup";
import { menuScreen, welcome } from "./menu";
import { MENU_ID, type Save, withState } from "./save";

/** The game that takes the player's lines, with its state. At the menu there is none. */
export interface Seat {
  game: Game<unknown>;
  state: unknown;
  /** Set when the game is being played inside the adventure. */
  match?: Match;
}

export const SWITCHED_OFF = prose("The game you were in is no longer on offer.");

const ENCOUNTER_IS_OFF: Screen = {
  parts: [SWITCHED_OFF],
  prompt: {
    question: "Back to the story?",
    hint: "Send OK.",
    expects: "choice",
    choices: [{ label: "OK", send: "ok" }],
  },
};

export function seatOf(save: Save, lineup: Lineup): Seat | undefined {
  const game = offeredGame(lineup, save.active);
  const state = save.games[save.active];
  if (!game || state === undefined) return undefined;
  if (game !== lineup.adventure || !save.encounter) return { game, state };

  const { encounter } = save;
  const inner = offeredMiniGame(lineup, encounter.game);
  return inner && { game: inner, state: encounter.state, match: { encounter, game: inner } };
}

/** The facts that a program may know about where a player is. */
export function publicFacts(save: Save, lineup: Lineup): { game: string; view: View | null } {
  const seat = seatOf(save, lineup);
  if (!seat) {
    const game = offeredGame(lineup, save.active) ?? soleGame(lineup);
    return { game: game?.id ?? MENU_ID, view: null };
  }
  return { game: seat.game.id, view: seat.game.view(seat.state) };
}

export function showSeat(save: Save, context: Context): Screen {
  const { lineup, table } = context;
  const seat = seatOf(save, lineup);
  if (!seat && offeredGame(lineup, save.active)) return ENCOUNTER_IS_OFF;
  if (!seat) return menuScreen(lineup, save.turn === 0 ? welcome(lineup) : []);
  return seat.match ? showEncounter(seat.match, context) : seat.game.show(seat.state, table);
}

export function playSeat(save: Save, seat: Seat, line: Line, context: Context): Answer {
  if (seat.match) return playEncounter(save, seat.match, line, context);
  const move = seat.game.play(seat.state, line, context.table);
  const name = move.name ?? save.name;
  return { ...applyStep({ ...save, name }, seat.game, move, context), command: move.command };
}

export function takeSeat(
  before: Save,
  { game, level }: { game: Game<unknown>; level?: Level },
  context: Context,
): Answer {
  const { lineup, table } = context;
  const save = { ...before, active: game.id };
  const command = game.names[0] ?? game.id;

  if (game === lineup.adventure && save.encounter) {
    const scene = seatOf(save, lineup)
      ? { save, screen: showSeat(save, context) }
      : endEncounter(save, save.encounter.id, "off", context);
    return { ...scene, command };
  }

  const miniGame = offeredMiniGame(lineup, game.id);
  if (miniGame && level) {
    const step = miniGame.deal(save.games[game.id], level, table);
    return { ...applyStep(save, game, step, context), command: `${command} ${level}` };
  }
  return { ...applyStep(save, game, game.open(save.games[game.id], table), context), command };
}

/** Goes to the menu, with something said on the way. Every game keeps its place. */
export function leaveSeat(save: Save, said: Part[], { lineup }: Context): Scene {
  return { save: { ...save, active: MENU_ID }, screen: menuScreen(lineup, said) };
}

/** Lets the game in hand drop a question that a shared command has passed over. */
export function interruptSeat(save: Save, lineup: Lineup, command: string): Save {
  const seat = seatOf(save, lineup);
  if (!seat?.game.interrupt || seat.match) return save;
  return withState(save, seat.game.id, seat.game.interrupt(seat.state, command));
}

function applyStep(
  before: Save,
  game: Game<unknown>,
  step: Step<unknown>,
  context: Context,
): Scene {
  const save = withState(before, game.id, step.state);
  switch (step.event?.kind) {
    case "left":
      return leaveSeat(save, step.screen.parts, context);
    case "encounter": {
      const scene = startEncounter(save, step.event.encounter, context);
      return { ...scene, screen: prefaced(step.screen.parts, scene.screen) };
    }
    default:
      return { save, screen: step.screen };
  }
}
