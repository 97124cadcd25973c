import { renderPages } from "../render/format";
import type { Exchange, Snapshot } from "../storage/snapshot";
import type { Reply } from "./message";

const REMEMBERED_IDS = 200;
const REMEMBERED_EXCHANGES = 5;

export function replyFor(exchange: Exchange, maxSegments: number): Reply {
  const pages = renderPages(exchange.screen, exchange.format, maxSegments);
  // SMS_SEGMENTS may have grown since the exchange was stored.
  return { ...exchange, text: pages[exchange.page] ?? pages.at(-1) ?? "" };
}

export function hasMorePages({ screen, format, page }: Exchange, maxSegments: number): boolean {
  if (format !== "sms" && format !== "ussd") return false;
  return page + 1 < renderPages(screen, format, maxSegments).length;
}

/** MORE and REPEAT are answered from the last screen sent. Another channel starts it again. */
export function turnPage(
  next: Exchange,
  last: Exchange | undefined,
  maxSegments: number,
): Exchange {
  if (!last || (next.command !== "more" && next.command !== "repeat")) return next;
  const again = { ...next, screen: last.screen };
  if (last.format !== next.format) return again;
  if (next.command === "repeat") return { ...again, page: last.page };
  return hasMorePages(last, maxSegments) ? { ...again, page: last.page + 1 } : next;
}

export function rememberId(snapshot: Snapshot, id: string | undefined): Snapshot {
  if (id === undefined) return snapshot;
  return { ...snapshot, recentIds: [...snapshot.recentIds, id].slice(-REMEMBERED_IDS) };
}

/** An exchange without an id can never be asked for again, once another has followed it. */
export function rememberExchange(snapshot: Snapshot, exchange: Exchange): Snapshot {
  const retriable = snapshot.exchanges.filter(({ id }) => id !== null);
  return { ...snapshot, exchanges: [...retriable, exchange].slice(-REMEMBERED_EXCHANGES) };
}
