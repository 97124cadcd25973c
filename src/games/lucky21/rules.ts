import type { Level } from "../level";
import { ACE, BEST_TOTAL, type Card, isBust, pointsOf, totalOf } from "./cards";
import type { Draw } from "./deck";
import type { Cards, Hand, Round } from "./state";

export type Action = "hit" | "stand" | "double" | "split";
export type Result = "won" | "lost" | "tied";

export interface Dealer {
  showsBothCards: boolean;
  hitsSoft17: boolean;
  winsEqualTotals: boolean;
}

export const DEALERS: Record<Level, Dealer> = {
  easy: { showsBothCards: true, hitsSoft17: false, winsEqualTotals: false },
  normal: { showsBothCards: false, hitsSoft17: false, winsEqualTotals: false },
  hard: { showsBothCards: false, hitsSoft17: true, winsEqualTotals: true },
};

const DEALER_STANDS_ON = 17;

/** Deals in turn: player, dealer, player, dealer. A natural on either side ends the round. */
export function dealRound(draw: Draw): Round {
  const [first, faceUp, second, faceDown] = [draw(), draw(), draw(), draw()];
  const dealer: Cards = [faceUp, faceDown];
  const hand = handOf([first, second]);
  return { hands: [{ ...hand, done: hand.done || isTwoCard21(dealer) }], dealer };
}

export function handInPlay({ hands }: Round): Hand | undefined {
  return hands.find((hand) => !hand.done);
}

export function legalActions(round: Round): Action[] {
  const hand = handInPlay(round);
  if (hand === undefined) return [];
  if (hand.cards.length > 2) return ["hit", "stand"];
  const isPair = pointsOf(hand.cards[0]) === pointsOf(hand.cards[1]);
  const canSplit = isPair && !isSplit(round);
  return canSplit ? ["hit", "stand", "double", "split"] : ["hit", "stand", "double"];
}

/** Plays a legal action. After the last hand, the dealer draws, unless every hand is bust. */
export function act(round: Round, action: Action, dealer: Dealer, draw: Draw): Round {
  const inPlay = handInPlay(round);
  const hands = round.hands.flatMap((hand) =>
    hand === inPlay ? handsAfter(hand, action, draw) : [hand],
  );
  const dealersTurn = hands.every(({ done }) => done) && hands.some(({ cards }) => !isBust(cards));
  return { hands, dealer: dealersTurn ? playDealer(round.dealer, dealer, draw) : round.dealer };
}

function handsAfter(hand: Hand, action: Action, draw: Draw): Hand[] {
  switch (action) {
    case "hit":
      return [handOf([...hand.cards, draw()])];
    case "stand":
      return [{ ...hand, done: true }];
    case "double":
      return [{ cards: [...hand.cards, draw()], doubled: true, done: true }];
    case "split":
      return hand.cards.map((card) => splitHand(card, draw()));
  }
}

function handOf(cards: Cards): Hand {
  return { cards, doubled: false, done: totalOf(cards).total >= BEST_TOTAL };
}

function splitHand(kept: Card, drawn: Card): Hand {
  const hand = handOf([kept, drawn]);
  return { ...hand, done: hand.done || pointsOf(kept) === ACE };
}

function playDealer(cards: Cards, dealer: Dealer, draw: Draw): Cards {
  const { total, soft } = totalOf(cards);
  const hits =
    total < DEALER_STANDS_ON || (total === DEALER_STANDS_ON && soft && dealer.hitsSoft17);
  return hits ? playDealer([...cards, draw()], dealer, draw) : cards;
}

export function isSplit({ hands }: Round): boolean {
  return hands.length > 1;
}

function isTwoCard21(cards: Cards): boolean {
  return cards.length === 2 && totalOf(cards).total === BEST_TOTAL;
}

export function naturalsIn(round: Round): { player: boolean; dealer: boolean } {
  const player = !isSplit(round) && round.hands.some(({ cards }) => isTwoCard21(cards));
  return { player, dealer: isTwoCard21(round.dealer) };
}

/** How a hand fared, once the round is over. */
export function resultOf(hand: Hand, round: Round, dealer: Dealer): Result {
  const naturals = naturalsIn(round);
  if (naturals.player) return naturals.dealer ? "tied" : "won";
  if (naturals.dealer || isBust(hand.cards)) return "lost";
  if (isBust(round.dealer)) return "won";
  const lead = totalOf(hand.cards).total - totalOf(round.dealer).total;
  if (lead === 0) return dealer.winsEqualTotals ? "lost" : "tied";
  return lead > 0 ? "won" : "lost";
}

export function weightOf({ doubled }: Hand): number {
  return doubled ? 2 : 1;
}

/** What a finished round adds to the score. A tie is one tie, doubled or not. */
export function scoreOf(round: Round, dealer: Dealer): Record<Result, number> {
  const score = { won: 0, lost: 0, tied: 0 };
  for (const hand of round.hands) {
    const result = resultOf(hand, round, dealer);
    score[result] += result === "tied" ? 1 : weightOf(hand);
  }
  return score;
}

/** The round as a whole: a split that wins one hand and loses the other is a tie. */
export function netResult(round: Round, dealer: Dealer): Result {
  const { won, lost } = scoreOf(round, dealer);
  if (won === lost) return "tied";
  return won > lost ? "won" : "lost";
}

export function dealerCardsShown(round: Round, dealer: Dealer): Card[] {
  const allShown = dealer.showsBothCards || handInPlay(round) === undefined;
  return allShown ? round.dealer : round.dealer.slice(0, 1);
}
