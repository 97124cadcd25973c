import { prefaced, prose } from "../../screen";
import type { View } from "../../view";
import { isLeaving, readLevelChoice, readPlayAgain } from "../answers";
import type { Line, MiniGame, Move, Step, Table } from "../game";
import { type Level, readLevel } from "../level";
import { keptName } from "../name";
import { totalOf } from "./cards";
import { readName, skipsName } from "./reading";
import { explain, playRound, startRound, stepTo } from "./round";
import { DEALERS, dealerCardsShown, resultOf, weightOf } from "./rules";
import { screenOf, TITLE } from "./screens";
import { NEWCOMER, type State, StateSchema, standingOf } from "./state";
import * as wording from "./wording";

export const lucky21: MiniGame<State> = {
  id: "lucky21",
  title: "Lucky 21",
  names: ["lucky 21", "lucky", "lucky21", "lucky twenty one", "blackjack", "black jack"],
  schema: StateSchema,
  farewell: wording.FAREWELL,
  open,
  deal,
  play,
  view,
  show: (state, { playerName }) => screenOf(state, playerName),
  rules: ({ level }) => wording.rules(level),
  score: (state, { playerName }) => [wording.tally(state, playerName)],
  interrupt: skipNameQuestion,
};

function open(state: State | undefined, table: Table): Step<State> {
  if (state && "round" in state) return stepTo(state, [TITLE], table);
  if (state === undefined && table.playerName === null) {
    return stepTo({ ...NEWCOMER, phase: "name" }, [], table);
  }
  const ready: State = { ...(state ?? NEWCOMER), phase: "ready" };
  return stepTo(ready, [TITLE, ...wording.INSTRUCTIONS], table);
}

function skipNameQuestion(state: State): State {
  return state.phase === "name" ? { ...state, phase: "ready" } : state;
}

/** A round that is walked away from is lost, or a poor hand could always be swapped for free. */
function deal(state: State | undefined, level: Level, table: Table): Step<State> {
  if (state?.phase !== "play") return startRound(state ?? NEWCOMER, level, table);
  const losses = state.round.hands.reduce((sum, hand) => sum + weightOf(hand), state.losses);
  const step = startRound({ ...state, losses }, level, table);
  return { ...step, screen: prefaced([prose(wording.LAST_ROUND_FORFEIT)], step.screen) };
}

function play(state: State, line: Line, table: Table): Move<State> {
  if (isLeaving(line.text)) return leave(state, "q", table);
  if (state.phase === "play") return playRound(state, line.text, table);
  if (state.phase === "name") return answerName(state, line, table);

  const level = readLevelChoice(line.text);
  if (level) return { ...startRound(state, level, table), command: level };
  const again = readPlayAgain(line.text);
  if (again === undefined) return explain(state, wording.SAY_DEAL_OR_LEAVE, table);
  if (!again) return leave(state, "no", table);
  return { ...startRound(state, state.level, table), command: "yes" };
}

function answerName(state: State, line: Line, table: Table): Move<State> {
  const level = readLevel(line.text);
  if (level) return { ...startRound(state, level, table), command: level };
  if (skipsName(line.text) || readPlayAgain(line.text) !== undefined) {
    return { ...startRound(state, state.level, table), command: "skip" };
  }

  const name = keptName(readName(line) ?? "");
  if (name === "") return explain(state, wording.SAY_A_NAME, table);
  const step = startRound(state, state.level, { ...table, playerName: name });
  return { ...step, command: `name ${name}`, name };
}

/** A round in play waits for the player's return. */
function leave(state: State, command: string, table: Table): Move<State> {
  const kept: State = state.phase === "play" ? state : { ...standingOf(state), phase: "ready" };
  const { prompt } = screenOf(kept, table.playerName);
  const screen = { parts: [prose(wording.FAREWELL)], prompt };
  return { state: kept, screen, command, event: { kind: "left" } };
}

function view(state: State): View | null {
  if (!("round" in state)) return null;
  const { round, phase, wins, losses, ties } = state;
  const dealer = DEALERS[state.level];
  const facts = {
    hands: round.hands.map(({ cards }) => cards),
    totals: round.hands.map(({ cards }) => totalOf(cards).total),
    dealer: dealerCardsShown(round, dealer),
    phase,
    wins,
    losses,
    ties,
  };
  if (phase === "play") return facts;
  return { ...facts, results: round.hands.map((hand) => resultOf(hand, round, dealer)) };
}
