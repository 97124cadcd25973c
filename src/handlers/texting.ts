import { log } from "../log";
import { type Message, type Outcome, SILENCE, textOf } from "../player/message";
import { STORAGE_TROUBLE } from "../player/notices";
import { countSegments } from "../render/gsm";
import { shortId } from "../storage/keys";
import { type Gateway, keyForCaller } from "./gateway";
import { type AppContext, Refusal } from "./http";
import { isMachineText } from "./machine-text";
import { type Caller, isAllowedCountry } from "./phone-number";
import { relay } from "./relay";
import { reserve, spend } from "./spending";

export interface IncomingText extends Pick<Message, "answeredKeyword" | "confirmsOptOut"> {
  /** Null for a sender that is never answered. */
  caller: Caller | null;
  id: string | undefined;
  text: string;
  /** Given when the reply goes by REST. They come back to the gateway's `send`. */
  replyFields?: Record<string, string>;
}

/** What every SMS gateway does with a text once it has read it. */
export async function receiveText(
  c: AppContext,
  { name }: Gateway,
  { caller, id, text, replyFields, ...keywords }: IncomingText,
): Promise<Outcome> {
  const { settings } = c.var;
  if (!caller) return ignore(name, "sender");
  if (!isAllowedCountry(caller, settings)) return ignore(name, "country");
  if (isMachineText(text)) return ignore(name, "machine");

  const key = await keyForCaller(c, caller);
  const reservation = await reserve(c, settings.SMS_SEGMENTS);
  const answered = await relay(c.env, name, {
    key,
    channel: "text",
    format: "sms",
    id: id === undefined ? undefined : shortId(`${name}:${id}`),
    input: { kind: "words", text },
    budget: reservation.state,
    returnAddress: replyFields && { gateway: name, fields: replyFields },
    ...keywords,
  });

  if (!answered && replyFields) {
    spend(c, 0, reservation);
    // These gateways deliver the text again after an error.
    throw new Refusal(503, textOf(STORAGE_TROUBLE));
  }
  const outcome = answered ?? (reservation.state === "open" ? STORAGE_TROUBLE : SILENCE);
  spend(c, countSegments(textOf(outcome)), reservation);
  return outcome;
}

/** Twilio and Telnyx both say when they have answered a keyword themselves. */
export function readAnsweredKeyword(type: string | null | undefined): Message["answeredKeyword"] {
  return (["stop", "start", "help"] as const).find((keyword) => keyword === type?.toLowerCase());
}

function ignore(channel: string, reason: string): Outcome {
  log("ignored", { channel, reason });
  return SILENCE;
}
