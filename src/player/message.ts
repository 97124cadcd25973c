import type { Format } from "../render/format";
import type { Reply } from "./exchange";

export type Input =
  /** Typed or spoken. Empty text asks for the current screen. */
  | { kind: "words"; text: string }
  | { kind: "keys"; keys: string }
  /** USSD sends everything typed so far in a dialogue, joined by stars. */
  | { kind: "dialogue"; id: string; text: string };

export type CarrierKeyword = "stop" | "start" | "help";

/** With a `closing` budget there is room left only to tell players so. */
export type BudgetState = "open" | "closing" | "spent" | "unknown";

/** Where a reply goes when it must be sent by a call to the gateway. */
export interface ReturnAddress {
  gateway: string;
  /** Whatever that gateway needs, such as the two numbers. */
  fields: Record<string, string>;
}

/** One message from a sender, in no gateway's terms. */
export interface Message {
  /** The sender's key in KV. */
  key: string;
  /** Only a `text` costs segments and obeys an opt-out. */
  channel: "open" | "text" | "call" | "ussd";
  format: Format;
  /** The same for a message and its redelivery. */
  id?: string;
  input: Input;
  /** A keyword that the gateway has recognised and answered by itself. */
  answeredKeyword?: CarrierKeyword;
  /** Set where no carrier will tell a player that they have opted out. */
  confirmsOptOut?: boolean;
  budget?: BudgetState;
  returnAddress?: ReturnAddress;
}

export type Outcome =
  /** A `duplicate` is the answer to a message that was played before. */
  | { kind: "reply" | "duplicate"; reply: Reply }
  /** A sentence from outside the games. Its status is for callers that are not phones. */
  | { kind: "notice"; text: string; status: 200 | 413 | 429 | 503; retryAfter?: number }
  | { kind: "silence" };

export const SILENCE: Outcome = { kind: "silence" };

export function textOf(outcome: Outcome): string {
  if (outcome.kind === "silence") return "";
  return outcome.kind === "notice" ? outcome.text : outcome.reply.text;
}
