import * as v from "valibot";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;
const SUITS = ["S", "H", "D", "C"] as const;

export type Card = `${(typeof RANKS)[number]}${(typeof SUITS)[number]}`;

export const DECK = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));
export const CardSchema = v.picklist(DECK);

export const BEST_TOTAL = 21;
export const ACE = 1;

export interface Total {
  total: number;
  /** An ace is counting as 11. */
  soft: boolean;
}

/** A card's worth, with an ace as 1. */
export function pointsOf(card: Card): number {
  return Math.min(RANKS.findIndex((rank) => card.startsWith(rank)) + 1, 10);
}

export function totalOf(cards: readonly Card[]): Total {
  const points = cards.map(pointsOf);
  const low = points.reduce((sum, each) => sum + each, 0);
  const soft = points.includes(ACE) && low + 10 <= BEST_TOTAL;
  return { total: soft ? low + 10 : low, soft };
}

export function isBust(cards: readonly Card[]): boolean {
  return totalOf(cards).total > BEST_TOTAL;
}
