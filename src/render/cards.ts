import type { Hand } from "../screen";

const RANK_NAMES: Record<string, string> = { A: "ace", K: "king", Q: "queen", J: "jack" };
const SUIT_NAMES: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const SUIT_SYMBOLS: Record<string, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };

const CARD_BACK = [".---.", "|///|", "|///|", "'---'"];

export function compactCard(card: string): string {
  return card.slice(0, -1);
}

export function spokenCard(card: string): string {
  const rank = compactCard(card);
  return `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[card.slice(-1)]}`;
}

function drawnCard(card: string): string[] {
  const suit = SUIT_SYMBOLS[card.slice(-1)];
  return [".---.", `|${compactCard(card).padEnd(3)}|`, `|  ${suit}|`, "'---'"];
}

function totalOf({ total, soft }: Hand): string {
  return soft ? `soft ${total}` : `${total}`;
}

export function drawnHand(hand: Hand): string[] {
  const pictures = [...hand.cards.map(drawnCard), ...(hand.faceDown ? [CARD_BACK] : [])];
  const rows = CARD_BACK.map((_, row) => pictures.map((picture) => picture[row]).join(" "));
  return [`${hand.owner}: ${totalOf(hand)}`, ...rows];
}

export function compactHand(hand: Hand): string {
  const cards = [...hand.cards.map(compactCard), ...(hand.faceDown ? ["?"] : [])];
  return `${hand.owner}: ${cards.join(" ")} (${totalOf(hand)})`;
}

export function spokenHand(hand: Hand): string {
  const cards = [...hand.cards.map(spokenCard), ...(hand.faceDown ? ["one face down"] : [])];
  return `${hand.owner}: ${cards.join(", ")}. That is ${totalOf(hand)}.`;
}
