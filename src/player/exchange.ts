import * as v from "valibot";
import { CountSchema } from "../count";
import { parseJson } from "../json";
import { FORMATS, renderPages } from "../render/format";
import { ScreenSchema } from "../screen";
import type { Snapshot } from "../storage/snapshot";
import { ViewSchema } from "../view";

const REMEMBERED_IDS = 200;
const REMEMBERED_EXCHANGES = 5;
/** Fewer are kept when they are long, so that a wordy story cannot swell the record. */
const REMEMBERED_LENGTH = 10_000;

/** A reply, kept as its screen and the page that was sent. */
const ExchangeSchema = v.object({
  screen: ScreenSchema,
  format: v.picklist(FORMATS),
  page: CountSchema,
  game: v.string(),
  turn: CountSchema,
  command: v.nullable(v.string()),
  view: v.nullable(ViewSchema),
});
export type Exchange = v.InferOutput<typeof ExchangeSchema>;

export interface Reply extends Exchange {
  text: string;
}

export function replyFor(exchange: Exchange, maxSegments: number): Reply {
  const pages = renderPages(exchange.screen, exchange.format, maxSegments);
  // SMS_SEGMENTS may have grown since the exchange was stored.
  return { ...exchange, text: pages[exchange.page] ?? pages.at(-1) ?? "" };
}

export function hasPagesWaiting(snapshot: Snapshot, maxSegments: number): boolean {
  const last = read(snapshot.exchanges.at(-1));
  return last !== undefined && hasMorePages(last, maxSegments);
}

/** MORE and REPEAT are answered from the last screen sent. Another channel starts it again. */
export function turnPage(next: Exchange, snapshot: Snapshot, maxSegments: number): Exchange {
  const isPaging = next.command === "more" || next.command === "repeat";
  const last = isPaging && read(snapshot.exchanges.at(-1));
  if (!last) return next;

  const again = { ...next, screen: last.screen };
  if (last.format !== next.format) return again;
  if (next.command === "repeat") return { ...again, page: last.page };
  return hasMorePages(last, maxSegments) ? { ...again, page: last.page + 1 } : next;
}

export function recallExchange(snapshot: Snapshot, id: string | undefined): Exchange | undefined {
  return read(snapshot.exchanges.find((kept) => kept.id === id));
}

export function rememberId(snapshot: Snapshot, id: string | undefined): Snapshot {
  if (id === undefined) return snapshot;
  return { ...snapshot, recentIds: [...snapshot.recentIds, id].slice(-REMEMBERED_IDS) };
}

/** An exchange without an id can never be asked for again, once another has followed it. */
export function rememberExchange(
  snapshot: Snapshot,
  exchange: Exchange,
  id: string | undefined,
): Snapshot {
  const retriable = snapshot.exchanges.filter((kept) => kept.id !== null);
  const exchanges = [...retriable, { id: id ?? null, json: JSON.stringify(exchange) }];
  return { ...snapshot, exchanges: newestThatFit(exchanges.slice(-REMEMBERED_EXCHANGES)) };
}

function newestThatFit(exchanges: Snapshot["exchanges"]): Snapshot["exchanges"] {
  const length = exchanges.reduce((total, { json }) => total + json.length, 0);
  const fits = length <= REMEMBERED_LENGTH || exchanges.length === 1;
  return fits ? exchanges : newestThatFit(exchanges.slice(1));
}

function hasMorePages({ screen, format, page }: Exchange, maxSegments: number): boolean {
  return page + 1 < renderPages(screen, format, maxSegments).length;
}

function read(kept: { json: string } | undefined): Exchange | undefined {
  const exchange = kept && parseJson(kept.json);
  return v.is(ExchangeSchema, exchange) ? exchange : undefined;
}
