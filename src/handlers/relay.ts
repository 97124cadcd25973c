import { log, logError } from "../log";
import { type Message, type Outcome, textOf } from "../player/message";
import { STORAGE_TROUBLE } from "../player/notices";
import { countSegments } from "../render/gsm";
import type { Bindings } from "./http";

/** Hands a message to its sender's object. Null if the object could not take it. */
export async function relay(env: Bindings, via: string, message: Message): Promise<Outcome | null> {
  try {
    const outcome = await callPlayer(env, message);
    logTurn(via, message, outcome);
    return outcome;
  } catch (error) {
    logError(via, error);
    return null;
  }
}

/** For channels where an apology costs nothing. */
export async function relayOrApologise(
  env: Bindings,
  via: string,
  message: Message,
): Promise<Outcome> {
  return (await relay(env, via, message)) ?? STORAGE_TROUBLE;
}

async function callPlayer(env: Bindings, message: Message): Promise<Outcome> {
  const call = async (): Promise<Outcome> => {
    const player = env.PLAYERS.getByName(message.key);
    return JSON.parse(await player.receive(JSON.stringify(message)));
  };
  try {
    return await call();
  } catch (error) {
    // A call that failed may still have been played, so only one with an id can be made again.
    const isRetryable = error instanceof Error && "retryable" in error && error.retryable === true;
    if (isRetryable && message.id !== undefined) return call();
    throw error;
  }
}

function logTurn(channel: string, message: Message, outcome: Outcome): void {
  const segments = message.channel === "text" ? countSegments(textOf(outcome)) : 0;
  if (outcome.kind === "reply") {
    const { game, command } = outcome.reply;
    if (message.input.kind === "words" && message.input.text === "" && segments === 0) return;
    log("turn", { channel, game, understood: command !== null, segments });
  } else {
    log(outcome.kind, { channel, segments });
  }
}
