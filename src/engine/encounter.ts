import { readPlayAgain } from "../games/answers";
import type { Encounter, EncounterOutcome, Line, MiniGame, RoundResult, Step } from "../games/game";
import { readLevel } from "../games/level";
import { aside, type Part, prefaced, prose, type Screen, yesOrNo } from "../screen";
import { type Answer, type Context, offeredMiniGame, type Scene } from "./lineup";
import { type RunningEncounter, type Save, withState } from "./save";

/** An encounter under way, with the game that it is played in. */
export interface Match {
  encounter: RunningEncounter;
  game: MiniGame<unknown>;
}

export function startEncounter(save: Save, request: Encounter, context: Context): Scene {
  const game = offeredMiniGame(context.lineup, request.game);
  if (!game) return endEncounter(save, request.id, "off", context);

  const step = game.deal(undefined, request.level, context.table);
  const encounter = { ...request, won: 0, lost: 0, betweenRounds: false, state: step.state };
  const scene = afterStep(save, encounter, step, context);
  // A single round needs no explaining, so its goal is not worth a segment.
  const said = encounter.wins === 1 ? aside(goal(encounter)) : prose(goal(encounter));
  return { ...scene, screen: prefaced([said], scene.screen) };
}

export function playEncounter(save: Save, match: Match, line: Line, context: Context): Answer {
  const { encounter, game } = match;
  if (readLevel(line.text)) {
    const screen = prefaced([prose("The story sets the level.")], showEncounter(match, context));
    return { save, screen, command: null };
  }
  if (!encounter.betweenRounds) {
    const move = game.play(encounter.state, line, context.table);
    return { ...afterStep(save, encounter, move, context), command: move.command };
  }

  const carriesOn = readPlayAgain(line.text);
  if (carriesOn) {
    const step = game.deal(encounter.state, encounter.level, context.table);
    return { ...afterStep(save, encounter, step, context), command: "yes" };
  }
  if (carriesOn === false) {
    return { ...endEncounter(save, encounter.id, "left", context), command: "leave" };
  }
  const explanation = prose("Y plays another round, and N goes back to the story.");
  return { save, screen: betweenRounds([explanation], encounter), command: null };
}

export function showEncounter({ encounter, game }: Match, context: Context): Screen {
  const screen = game.show(encounter.state, context.table);
  return encounter.betweenRounds ? betweenRounds(screen.parts, encounter) : screen;
}

export function endEncounter(
  save: Save,
  id: string,
  outcome: EncounterOutcome,
  { lineup: { adventure }, table }: Context,
): Scene {
  const step = adventure.afterEncounter(save.games[adventure.id], id, outcome, table);
  const after = withState({ ...save, encounter: null }, adventure.id, step.state);
  return { save: after, screen: step.screen };
}

export function goal({ wins, inARow }: Encounter): string {
  const rounds = wins === 1 ? "a round" : `${wins} ${inARow ? "in a row" : "rounds"}`;
  return `Win ${rounds}, or LEAVE.`;
}

export function progress({ won, wins, inARow }: RunningEncounter): string {
  if (won > 0) return `Win ${wins - won} more.`;
  return `Win ${wins} ${inARow && wins > 1 ? "in a row" : "to pass"}.`;
}

function afterStep(
  save: Save,
  before: RunningEncounter,
  { state, screen, event }: Step<unknown>,
  context: Context,
): Scene {
  if (event?.kind === "left") return endEncounter(save, before.id, "left", context);

  const encounter = tally({ ...before, state }, event?.kind === "round" ? event.result : undefined);
  const outcome = outcomeOf(encounter);
  if (outcome) {
    const scene = endEncounter(save, encounter.id, outcome, context);
    return { ...scene, screen: prefaced(screen.parts, scene.screen) };
  }
  const after = { ...save, encounter };
  if (encounter.betweenRounds)
    return { save: after, screen: betweenRounds(screen.parts, encounter) };
  const setback = encounter.won < before.won ? [prose(progress(encounter))] : [];
  return { save: after, screen: { ...screen, parts: [...screen.parts, ...setback] } };
}

function tally(encounter: RunningEncounter, result: RoundResult | undefined): RunningEncounter {
  const runIsBroken = encounter.inARow && (result === "lost" || result === "missed");
  return {
    ...encounter,
    won: runIsBroken ? 0 : encounter.won + Number(result === "won"),
    lost: encounter.lost + Number(result === "lost"),
    betweenRounds: result !== undefined && result !== "missed",
  };
}

function outcomeOf({ won, wins, lost, losses }: RunningEncounter): EncounterOutcome | undefined {
  if (won >= wins) return "won";
  return lost >= losses ? "lost" : undefined;
}

function betweenRounds(parts: Part[], encounter: RunningEncounter): Screen {
  return { parts, prompt: yesOrNo(`${progress(encounter)} Go on?`) };
}
