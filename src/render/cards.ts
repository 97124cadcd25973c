import type { Hand } from "../screen";

const RANK_NAMES: Record<string, string> = { A: "ace", K: "king", Q: "queen", J: "jack" };
const SUIT_NAMES: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const SUIT_SYMBOLS: Record<string, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };

const CARD_BACK = [".---.", "|///|", "|///|", "'---'"];

/** As many as fit the 40 columns of a phone's browser. */
const CARDS_ACROSS = 6;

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
  const rows: string[] = [];
  for (let first = 0; first < pictures.length; first += CARDS_ACROSS) {
    const across = pictures.slice(first, first + CARDS_ACROSS);
    rows.push(...CARD_BACK.map((_, row) => across.map((picture) => picture[row]).join(" ")));
  }
  return [captionOf(hand), ...rows];
}

function captionOf(hand: Hand): string {
  if (hand.drawn) return `${hand.owner} draws, making ${totalOf(hand)}`;
  return `${hand.owner}: ${totalOf(hand)}${hand.faceDown ? " showing" : ""}`;
}

export function compactHand(hand: Hand): string {
  const cards = [...hand.cards.map(compactCard), ...(hand.faceDown ? ["?"] : [])];
  return `${hand.drawn ? "Draws" : `${hand.owner}:`} ${cards.join(" ")} (${totalOf(hand)})`;
}

export function spokenHand(hand: Hand): string {
  const cards = hand.cards.map(spokenCard).join(", ");
  if (hand.drawn) return `${hand.owner} draws the ${cards}, making ${totalOf(hand)}.`;
  if (hand.faceDown) return `${hand.owner}: ${cards}, and one face down. ${totalOf(hand)} showing.`;
  return `${hand.owner}: ${cards}. That makes ${totalOf(hand)}.`;
}
