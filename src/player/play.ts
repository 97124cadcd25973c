import type { Lineup } from "../engine/lineup";
import { newSave, type Save } from "../engine/save";
import { publicFacts } from "../engine/seat";
import { currentScreen, playTurn } from "../engine/turn";
import type { Line } from "../games/game";
import { prefaced, prose, type Screen } from "../screen";
import type { Settings } from "../settings";
import { erased, type Snapshot } from "../storage/snapshot";
import { type Exchange, hasPagesWaiting, turnPage } from "./exchange";
import { interpret } from "./input";
import { asksForHelp } from "./keywords";
import type { Message } from "./message";
import { HOW_TO_OPT_OUT } from "./notices";

/** All that an answer depends on, beyond the sender's snapshot. */
export interface Occasion {
  message: Message;
  lineup: Lineup;
  settings: Settings;
  now: number;
  /** Random numbers for a new save. */
  seed(): number[];
}

export interface Played {
  snapshot: Snapshot;
  exchange: Exchange;
}

/** These mean MORE only while pages are waiting. Some USSD carriers teach 98. */
const ALSO_MORE = /^(go on|continue|next|keep going|98|99)$/;
const MORE: Line = { typed: "more", text: "more" };

/** Plays a line, or with none shows the current screen. */
export function play(snapshot: Snapshot, line: Line | null, occasion: Occasion): Played {
  const save = snapshot.save ?? newSave(occasion.seed(), occasion.now);
  const played = line ? move(snapshot, save, line, occasion) : look(snapshot, save, occasion);
  const needsNotice = !snapshot.toldHowToOptOut || asksForHelp(line);
  if (occasion.message.format !== "sms" || !needsNotice) return played;

  const screen = prefaced([prose(HOW_TO_OPT_OUT)], played.exchange.screen);
  return {
    snapshot: { ...played.snapshot, toldHowToOptOut: true },
    exchange: { ...played.exchange, screen },
  };
}

export function exchangeFor(
  save: Save,
  screen: Screen,
  command: string | null,
  { message, lineup }: Occasion,
): Exchange {
  const sent = { screen, format: message.format, page: 0 };
  return { ...sent, turn: save.turn, command, ...publicFacts(save, lineup) };
}

function look(snapshot: Snapshot, save: Save, occasion: Occasion): Played {
  const screen = currentScreen(occasion.lineup, save);
  return { snapshot, exchange: exchangeFor(save, screen, null, occasion) };
}

function move(snapshot: Snapshot, save: Save, said: Line, occasion: Occasion): Played {
  const { message, lineup, settings, now } = occasion;
  const wantsMore = ALSO_MORE.test(said.text) && hasPagesWaiting(snapshot, settings.SMS_SEGMENTS);
  const line =
    wantsMore && message.input.kind !== "keys"
      ? MORE
      : interpret(said, message, () => currentScreen(lineup, save).prompt);

  const turn = playTurn(lineup, save, line, now);
  const saveAfter = turn.save ?? newSave(occasion.seed(), now);
  const exchange = exchangeFor(saveAfter, turn.screen, turn.command, occasion);
  return {
    snapshot: turn.save ? { ...snapshot, save: turn.save } : erased(snapshot),
    exchange: turnPage(exchange, snapshot, settings.SMS_SEGMENTS),
  };
}
