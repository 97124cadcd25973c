import { MINUTE, SECOND } from "../time";
import { type AppContext, Refusal } from "./http";

/** Bounds the memory that a crowd of addresses can take. */
const MAX_ADDRESSES = 50_000;

// Counted in this isolate's memory: a shared count would double the Durable Object requests of
// every turn. A client that is spread over several isolates gets the limit from each.
let window = { endsAt: 0, counts: new Map<string, number>() };

export function limitByAddress(c: AppContext): void {
  const { RATE_LIMITS, REQUESTS_PER_ADDRESS } = c.var.settings;
  if (!RATE_LIMITS) return;

  const now = Date.now();
  if (now >= window.endsAt || window.counts.size > MAX_ADDRESSES) {
    window = { endsAt: now + MINUTE, counts: new Map() };
  }
  const client = clientOf(c.req.header("CF-Connecting-IP") ?? "");
  const count = (window.counts.get(client) ?? 0) + 1;
  window.counts.set(client, count);
  if (count <= REQUESTS_PER_ADDRESS) return;

  const headers = { "Retry-After": String(Math.ceil((window.endsAt - now) / SECOND)) };
  throw new Refusal(429, "Too many requests from your address in one minute.", headers);
}

/** One IPv6 client has a whole /64 to choose from. */
function clientOf(address: string): string {
  if (address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
