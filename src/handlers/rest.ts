import type { Delivery } from "../player/outbox";
import { SECOND } from "../time";

export interface Posted {
  status: number;
  text: string;
  /** What the status alone says. */
  delivery: Delivery;
}

export async function postJson(
  url: string,
  authorization: string,
  body: object,
  signal: AbortSignal,
): Promise<Posted> {
  const response = await fetch(url, {
    method: "POST",
    headers: { Authorization: authorization, "Content-Type": "application/json" },
    body: JSON.stringify(body),
    // Following a redirect would hand the credentials to another host.
    redirect: "manual",
    signal,
  });
  // A text that was accepted must not be sent again because the rest of the answer broke off.
  const text = await response.text().catch(() => "");
  return { status: response.status, text, delivery: deliveryFor(response) };
}

function deliveryFor({ ok, status, headers }: Response): Delivery {
  if (ok) return { result: "sent" };
  if (status !== 429 && status < 500) return { result: "refused" };
  return { result: "try-again", after: Number(headers.get("Retry-After")) * SECOND || 0 };
}
