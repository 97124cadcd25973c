// The player's side of a turn: hands a line to the engine, and makes a reply of the screen.
import { CHANNELS } from "../channels/channel";
import { offeredGame, wordingFor } from "../engine/catalog";
import { type Need, newSave, resultOf, type Save } from "../engine/save";
import { isClaimed, openGame, playTurn, publicFacts, showSave } from "../engine/turn";
import { type Game, namesOf } from "../games/game";
import { sentencesOf } from "../lang/sentences";
import type { Wording } from "../lang/wording";
import { type Part, prefaced, prose, type Screen } from "../screen";
import type { Snapshot } from "../storage/snapshot";
import { cleanLine, type Line } from "../text/line";
import { interpret, laterCodeLine } from "./input";
import type { MessageContext } from "./message";
import { OLD_TURN } from "./notices";
import { buttonLabelled, hasPagesWaiting, lastReply, type StoredReply, turnPage } from "./replies";
import { eraseQuestion } from "./requests";

/** A reply that has not been counted or stored yet. */
export interface Draft {
  snapshot: Snapshot;
  reply: StoredReply;
  understood: boolean;
  needs?: Need;
}

/** These mean MORE only while pages are waiting. Some USSD carriers teach 98. */
const MORE_KEYS = ["98", "99"];
const MORE: Line = { typed: "more", text: "more" };

/** "Go on, I'm listening" */
function asksToGoOn(text: string, wording: Wording): boolean {
  return sentencesOf(text).some((sentence) => wording.means(sentence, "words.next-page"));
}

export function draftTurn(snapshot: Snapshot, said: Line, context: MessageContext): Draft {
  const { message, catalog, wording, now } = context;
  const save = saveOf(snapshot, context);
  const { keypad } = CHANNELS[message.channel];
  const wantsMore =
    message.input.kind !== "keys" &&
    (MORE_KEYS.includes(said.text) || asksToGoOn(said.text, wording)) &&
    hasPagesWaiting(snapshot, context);
  const heard = interpret(said, context, () => showSave(catalog, save, { now, keypad }).prompt);
  // In Hangman a caller's "hotel" is H, unless it is the word.
  const meant = heard !== said && isClaimed(catalog, save, said, "letter") ? said : heard;
  const line = wantsMore
    ? MORE
    : (pressedLine(snapshot, said, context) ?? laterCodeLine(context) ?? meant);

  const {
    save: after,
    screen,
    command,
    understood,
    paging,
    needs,
  } = playTurn(catalog, save, line, { now, keypad, board: context.board });
  const next = replyOf(after, closedAtEnding(screen, save, after, context), command, context);
  const reply = paging ? turnPage(next, paging, snapshot, context) : next;
  const draft = { snapshot: { ...snapshot, save: after }, reply, understood, needs };
  const isBrief = knowsHowToAnswer(snapshot, draft);
  const told = isBrief ? { ...draft, reply: { ...reply, isBrief } } : draft;
  return explainOptOut(told, wording.means(said.text, "words.help"), context);
}

/** The line of the button that has this label. A right answer comes first. */
function pressedLine(snapshot: Snapshot, said: Line, context: MessageContext): Line | null {
  const button = buttonLabelled(said.typed, snapshot, context);
  if (!button) return null;
  const wantsAnswer = lastReply(snapshot)?.screen.prompt.expects === "answer";
  const isAnswer =
    wantsAnswer && isClaimed(context.catalog, saveOf(snapshot, context), said, "key");
  return isAnswer ? null : cleanLine(button.send);
}

/** Only the turn that reaches an ending closes, so that the player can come back and start again. */
function closedAtEnding(
  screen: Screen,
  before: Save,
  after: Save,
  context: MessageContext,
): Screen {
  const { catalog, message } = context;
  const { active } = after;
  if (!CHANNELS[message.channel].closesAtEnding || !offeredGame(catalog, active)?.story)
    return screen;
  if (resultOf(before, active).isAtEnd || !resultOf(after, active).isAtEnd) return screen;
  const question = wordingFor(catalog, after).say("ussd.dial-again");
  return {
    ...screen,
    prompt: { question, hint: "", expects: "choice", choices: [], isFinal: true },
  };
}

/** A caller who has just made a move is not told again how to make the same kind. */
function knowsHowToAnswer(before: Snapshot, draft: Draft): boolean {
  const { format, screen, game } = draft.reply;
  if (format !== "speech" || !draft.understood || draft.snapshot.save?.options) return false;
  const last = lastReply(before);
  const isSameKind = last?.game === game && last.screen.prompt.expects === screen.prompt.expects;
  return isSameKind && last.format === format && changedGame(before, draft);
}

/** While the save cannot be opened, its turn is not known. */
export function isOnOldTurn({ save }: Snapshot, { message, fault }: MessageContext): boolean {
  return message.turn !== undefined && !fault && message.turn !== (save?.turn ?? 0);
}

export function gameToOpen({ save }: Snapshot, context: MessageContext): Game<unknown> | undefined {
  const { catalog, wording, message } = context;
  const { opens } = message;
  if (!opens) return undefined;
  // A link can hold no spaces or punctuation but hyphens and underscores.
  const bare = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const isNamed = (game: Game<unknown>): boolean =>
    namesOf(game, wording).map(bare).includes(bare(opens));
  const game = offeredGame(catalog, opens) ?? catalog.offered.find(isNamed);
  return game?.id === save?.active ? undefined : game;
}

/** Opens the game that the message asks for. Without one, it shows where the player stands. */
export function draftOpening(before: Snapshot, context: MessageContext): Draft {
  const game = gameToOpen(before, context);
  const said = isOnOldTurn(before, context) ? [prose(context.wording.say(OLD_TURN.line))] : [];
  if (!game) return draftLook(before, context, { said });
  const { catalog, now } = context;
  const { save, screen, command } = openGame(catalog, saveOf(before, context), game, now);
  const snapshot = { ...before, save, askedToErase: false };
  return { snapshot, reply: replyOf(save, screen, command, context), understood: true };
}

/** Shows where the player stands, after anything that is to be said first. Nothing is played. */
export function draftLook(
  snapshot: Snapshot,
  context: MessageContext,
  { said = [], command }: { said?: Part[]; command?: string } = {},
): Draft {
  const save = saveOf(snapshot, context);
  const { keypad } = CHANNELS[context.message.channel];
  const screen = snapshot.askedToErase
    ? eraseQuestion(context)
    : showSave(context.catalog, save, { now: context.now, keypad });
  const reply = replyOf(save, prefaced(said, screen), command, context);
  return explainOptOut({ snapshot, reply, understood: command !== undefined }, false, context);
}

/** Whether a turn did anything but pass the time. Turning a page counts. */
export function changedGame({ save: before }: Snapshot, { snapshot, reply }: Draft): boolean {
  const facts = (save: Save | null): string =>
    JSON.stringify(
      save && [
        save.active,
        save.name,
        save.language,
        save.options,
        save.games[save.active],
        save.challenges,
      ],
    );
  return reply.page > 0 || facts(before) !== facts(snapshot.save);
}

function saveOf({ save }: Snapshot, { seed, now }: MessageContext): Save {
  return save ?? newSave(seed(), now);
}

function replyOf(
  save: Save,
  screen: Screen,
  command: string | undefined,
  { message, catalog }: MessageContext,
): StoredReply {
  const sent = { screen, format: CHANNELS[message.channel].format, page: 0 };
  return { ...sent, turn: save.turn, command: command ?? null, ...publicFacts(catalog, save) };
}

function explainOptOut(draft: Draft, wasAsked: boolean, context: MessageContext): Draft {
  const { snapshot, reply } = draft;
  const isDue = wasAsked || !(snapshot.toldHowToOptOut || context.fault);
  if (!isDue || !CHANNELS[context.message.channel].explainsOptOut) return draft;
  const howTo = prose(wordingFor(context.catalog, snapshot.save).say("notice.how-to-opt-out"));
  return {
    ...draft,
    snapshot: { ...snapshot, toldHowToOptOut: true },
    reply: { ...reply, screen: prefaced([howTo], reply.screen) },
  };
}
