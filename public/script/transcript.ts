import { drawBlock } from "./blocks";
import { create, find, unspoken } from "./dom";
import { sleep } from "./sleep";
import type { Reply } from "./wire";

const MAX_ENTRIES = 100;
const PAUSE_MS = 800;
const MARGIN_PX = 6;

const transcript = find("transcript", HTMLElement);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

// The choices and a phone's keyboard both change the room that is left.
new ResizeObserver(scrollToNewest).observe(transcript);

export function showSent(text: string): HTMLElement {
  const tape = create("span", "tape", text);
  return addEntry(create("p", "sent", create("span", "unseen", "You: "), tape));
}

/** Resolves once the whole reply is on show. */
export async function showReply({ blocks, turn }: Reply): Promise<void> {
  const telegram = addEntry(create("div", "telegram", letterhead(turn)));
  for (const block of blocks) {
    if (block.kind === "pause") await waitForDraw(telegram);
    else telegram.append(drawBlock(block));
  }
  scrollToNewest();
}

/** The figure after a pause is the one before it with another card, and so takes its place. */
async function waitForDraw(telegram: HTMLElement): Promise<void> {
  scrollToNewest();
  if (!reducedMotion.matches) await sleep(PAUSE_MS);
  telegram.lastElementChild?.classList.add("redrawn");
}

function letterhead(turn: number | undefined): HTMLElement {
  const number = create("span", "", turn ? `No. ${turn}` : "");
  return unspoken(create("div", "letterhead", "Telegram", number));
}

function addEntry(entry: HTMLElement): HTMLElement {
  transcript.append(entry);
  if (transcript.childElementCount > MAX_ENTRIES) transcript.firstElementChild?.remove();
  scrollToNewest();
  return entry;
}

/** As far down as it goes without hiding the start of the newest entry. */
function scrollToNewest(): void {
  const newest = transcript.lastElementChild;
  if (newest instanceof HTMLElement) transcript.scrollTop = newest.offsetTop - MARGIN_PX;
}
