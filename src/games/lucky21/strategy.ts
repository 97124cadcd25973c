import { ACE, pointsOf, type Total, totalOf } from "./cards";
import { type Action, type Dealer, legalActions } from "./rules";
import type { Hand, Round } from "./state";

/** For a total or a pair: the dealer's face-up cards against which a play is right. Ace is 11. */
type Chart = Record<number, number[]>;

function from(lowest: number, highest: number): number[] {
  return Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
}

const SPLIT: Chart = {
  [ACE]: from(2, 11),
  2: from(2, 7),
  3: from(2, 7),
  4: from(5, 6),
  6: from(2, 6),
  7: from(2, 7),
  8: from(2, 11),
  9: [...from(2, 6), 8, 9],
};

const DOUBLE_HARD: Chart = { 9: from(3, 6), 10: from(2, 9), 11: from(2, 10) };
const DOUBLE_SOFT: Chart = {
  13: [6],
  14: from(5, 6),
  15: from(5, 6),
  16: from(4, 6),
  17: from(3, 6),
  18: from(3, 6),
};

/** Further doubles against a dealer who hits soft 17. */
const ALSO_DOUBLE_HARD: Chart = { 11: [11] };
const ALSO_DOUBLE_SOFT: Chart = { 15: [4], 18: [2], 19: [6] };

/** The basic-strategy play for the hand, among those that are legal. */
export function bestAction(hand: Hand, round: Round, dealer: Dealer): Action {
  const legal = legalActions(round);
  const faceUp = totalOf([round.dealer[0]]).total;
  const count = totalOf(hand.cards);
  if (legal.includes("split") && SPLIT[pointsOf(hand.cards[0])]?.includes(faceUp)) return "split";
  if (legal.includes("double") && shouldDouble(count, faceUp, dealer)) return "double";
  return shouldStand(count, faceUp) ? "stand" : "hit";
}

function shouldDouble({ total, soft }: Total, faceUp: number, dealer: Dealer): boolean {
  const usual = soft ? DOUBLE_SOFT : DOUBLE_HARD;
  const further = soft ? ALSO_DOUBLE_SOFT : ALSO_DOUBLE_HARD;
  const charts = dealer.hitsSoft17 ? [usual, further] : [usual];
  return charts.some((chart) => chart[total]?.includes(faceUp));
}

function shouldStand({ total, soft }: Total, faceUp: number): boolean {
  if (soft) return total >= 19 || (total === 18 && faceUp <= 8);
  if (total === 12) return faceUp >= 4 && faceUp <= 6;
  return total >= 17 || (total >= 13 && faceUp <= 6);
}
