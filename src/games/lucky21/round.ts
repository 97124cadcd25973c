import { yesAndNo } from "../../lang/answers";
import type { LineId } from "../../lang/packs";
import type { Wording } from "../../lang/wording";
import { aside, type Part, prefaced, prose } from "../../screen";
import type { GameContext, Step } from "../game";
import { type Level, readLevelChoice } from "../level";
import { dealFrom, freshDeck, isLow } from "./deck";
import * as messages from "./messages";
import { followsTip, namesAMove, readQuestion, readRequest, saysAgain } from "./reading";
import {
  type Action,
  act,
  DEALERS,
  dealRound,
  handInPlay,
  legalActions,
  netResult,
  scoreOf,
} from "./rules";
import { screenOf, showdown } from "./screens";
import { type Round, type RoundState, type Standing, type State, standingOf } from "./state";
import { bestAction } from "./strategy";

export function stepTo(state: State, said: Part[], context: GameContext): Step<State> {
  return { state, screen: prefaced(said, screenOf(state, context)), understood: true };
}

/** Leaves everything as it was, and says what would work. */
export function explain(state: State, id: LineId, context: GameContext): Step<State> {
  const why = context.wording.say(id, yesAndNo(context.wording));
  return { ...stepTo(state, [prose(why)], context), understood: false };
}

export function startRound(standing: Standing, level: Level, context: GameContext): Step<State> {
  const shuffles = isLow(standing.deck);
  const ready = standingOf(shuffles ? { ...standing, ...freshDeck(context) } : standing);
  const { draw, rest } = dealFrom(ready.deck);
  const round = dealRound(draw);
  const step = advance({ ...ready, level, deck: rest }, round, context);
  const said = [
    ...(level === standing.level ? [] : [aside(context.wording.say(`lucky21.now-${level}`))]),
    ...(shuffles ? [aside(context.wording.say("lucky21.shuffled"))] : []),
  ];
  return { ...step, screen: prefaced(said, step.screen) };
}

export function playRound(state: RoundState, text: string, context: GameContext): Step<State> {
  const { round } = state;
  const { wording } = context;
  const dealer = DEALERS[state.level];
  const hand = handInPlay(round);
  const command =
    readRequest(text, wording) ?? impliedMove(state, text, wording) ?? readQuestion(text, wording);
  if (command === "rules") {
    const id = namesAMove(text, wording) ? "lucky21.rules-moves" : "lucky21.rules";
    return explain(state, id, context);
  }
  if (command === undefined || hand === undefined) {
    const why = readLevelChoice(text, wording) ? "lucky21.finish-first" : "lucky21.say-move";
    return explain(state, why, context);
  }
  if (command === "tip") {
    const advice = messages.tip(bestAction(hand, round, dealer), dealer, wording);
    return { ...stepTo(state, advice, context), command };
  }
  if (!legalActions(round).includes(command)) {
    return {
      ...explain(state, messages.whyNot(command, round), context),
      understood: true,
      command,
    };
  }

  const { draw, rest } = dealFrom(state.deck);
  const next = act(round, command, dealer, draw);
  return { ...advance({ ...standingOf(state), deck: rest }, next, context), command };
}

/** A move that is not named: the one that TIP gives, or a hit AGAIN once there has been one. */
function impliedMove(
  { round, level }: RoundState,
  text: string,
  wording: Wording,
): Action | undefined {
  const hand = handInPlay(round);
  if (!hand) return undefined;
  if (followsTip(text, wording)) return bestAction(hand, round, DEALERS[level]);
  return hand.cards.length > 2 && saysAgain(text, wording) ? "hit" : undefined;
}

/** Shows the round, and scores it if it is over. */
function advance(standing: Standing, round: Round, context: GameContext): Step<State> {
  if (handInPlay(round)) return stepTo({ ...standing, phase: "play", round }, [], context);

  const dealer = DEALERS[standing.level];
  const { won, lost, tied } = scoreOf(round, dealer);
  const state: RoundState = {
    ...standing,
    phase: "over",
    round,
    wins: standing.wins + won,
    losses: standing.losses + lost,
    ties: standing.ties + tied,
  };
  return {
    state,
    screen: showdown(state, context),
    understood: true,
    event: { kind: "round", result: netResult(round, dealer) },
  };
}
