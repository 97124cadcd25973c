import { yesAndNo } from "../../lang/answers";
import type { LineId } from "../../lang/packs";
import { type Part, prefaced, prose } from "../../screen";
import type { GameContext, Step } from "../game";
import { type Level, readLevelChoice } from "../level";
import { joke } from "../lines";
import * as messages from "./messages";
import { OCTAVE } from "./notes";
import { readSemitones, wantsHint } from "./reading";
import { judge, pickPair } from "./rules";
import { screenOf } from "./screens";
import { type Pair, type PairState, type Standing, type State, standingOf } from "./state";

export function stepTo(state: State, said: Part[], { wording }: GameContext): Step<State> {
  return { state, screen: prefaced(said, screenOf(state, wording)), understood: true };
}

/** Leaves everything as it was, and says what would work. */
export function explain(state: State, id: LineId, context: GameContext): Step<State> {
  const why = context.wording.say(id, yesAndNo(context.wording));
  return { ...stepTo(state, [prose(why)], context), understood: false };
}

/** A new pair, which is never the one just asked. */
export function ask(
  before: Standing & { pair?: Pair },
  level: Level,
  context: GameContext,
): Step<State> {
  let pair = pickPair(level, context.dice);
  while (pair.from === before.pair?.from && pair.to === before.pair.to) {
    pair = pickPair(level, context.dice);
  }
  return askPair(pair, before, level, context);
}

export function askPair(
  pair: Pair,
  standing: Standing,
  level: Level,
  context: GameContext,
): Step<State> {
  const crib = standing.best === 0 ? messages.hint(pair, context.wording) : [];
  return stepTo({ ...standingOf(standing), phase: "ask", level, pair }, crib, context);
}

export function answer(state: PairState, text: string, context: GameContext): Step<State> {
  const { wording } = context;
  const semitones = readSemitones(text, wording);
  if (semitones === undefined && wantsHint(text, wording)) {
    return { ...stepTo(state, messages.hint(state.pair, wording), context), command: "hint" };
  }
  if (semitones === undefined || semitones > OCTAVE) {
    const why = readLevelChoice(text, wording) ? "finish-first" : "say-number";
    return explain(state, `music-wheel.${why}`, context);
  }

  const command = String(semitones);
  const verdict = judge(state.pair, semitones);
  if (verdict !== "right") {
    const said = messages.correction(verdict, semitones, state.pair, wording);
    const step = stepTo({ ...state, streak: 0, missed: true }, said, context);
    return { ...step, command, event: { kind: "round", result: "missed" } };
  }

  const streak = state.streak + 1;
  const next: State = { ...state, phase: "right", streak, best: Math.max(streak, state.best) };
  const { parts, prompt } = screenOf(next, wording);
  const tally = context.isInDeal ? [] : [messages.tally(next, wording)];
  const closing = [...joke("music-wheel.jokes.right", context), ...tally];
  return {
    state: next,
    screen: { parts: [prose(wording.say("music-wheel.right")), ...parts, ...closing], prompt },
    understood: true,
    command,
    event: { kind: "round", result: "won" },
  };
}

/** Once a pair is settled, this only counts it out: there is nothing left to lose. */
export function giveUp(state: PairState, context: GameContext): Step<State> {
  const command = "give up";
  const revealed: State = { ...state, phase: "revealed" };
  if (state.phase !== "ask") return { ...stepTo(revealed, [], context), command };
  const step = stepTo({ ...revealed, streak: 0 }, [], context);
  return { ...step, command, event: { kind: "round", result: "lost" } };
}
