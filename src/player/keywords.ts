import type { Line } from "../games/game";
import type { CarrierKeyword, Message } from "./message";

const OPT_OUT = /^(stop|stop ?all|unsubscribe|cancel|end|quit|revoke|opt[ -]?out)$/;
const OPT_IN = /^(start|unstop)$/;
const HELP = /^(help|info)$/;

export function asksForHelp(line: Line | null): boolean {
  return HELP.test(line?.text ?? "");
}

/** The carrier keyword that keeps a text from being played, if there is one. */
export function carrierKeyword(
  { channel, answeredKeyword }: Message,
  line: Line | null,
  optedOut: boolean,
): CarrierKeyword | undefined {
  if (channel !== "text") return undefined;
  const text = line?.text ?? "";
  // YES is an opt-in word, but from someone who is playing it is an answer.
  if (text === "yes") return optedOut ? "start" : undefined;
  if (answeredKeyword) return answeredKeyword;
  if (OPT_OUT.test(text)) return "stop";
  return OPT_IN.test(text) ? "start" : undefined;
}
