// Plays one line: each of its commands in turn, passing over the talk around them.
import { aside, prose } from "../../screen";
import { MAX_CHARACTERS, puzzled, runParse, runTalk } from "./command";
import {
  answerAmong,
  answerToOffer,
  correctionOf,
  followUp,
  readingAccepted,
} from "./conversation";
import type { CommandResult } from "./meta";
import { wordsToPlay } from "./parser/answers";
import { type Joiner, readNext } from "./parser/chain";
import { guessedIf, type Meta, type Parse, type Puzzled } from "./parser/parse";
import { type Scope, scopeOf } from "./parser/scope";
import { respellingIn } from "./parser/typos";
import { DIRECTION_OF, toWords } from "./parser/words";
import {
  type Attempt,
  cameToNothing,
  greetingAmong,
  isTalk,
  metaOf,
  stopsLine,
  weightiest,
} from "./small-talk";
import { inPlainWords, spellAll } from "./world/spelling";
import { stockLine } from "./world/stock";

/** The most commands that are played from one line. */
export const MAX_COMMANDS = 10;
const MAX_REMARKS = 15;

type Said = Pick<CommandResult, "parts" | "understood" | "command">;

export function runLine(start: Scope, text: string): CommandResult {
  const { justDone, offer } = start.state;
  const result = text.length > MAX_CHARACTERS ? refuseLongLine(start) : runText(start, text);
  // What this line did not renew is no longer the last thing said.
  const { justDone: done, offer: standing, ...state } = result.state;
  const isCurrent = done && done !== justDone;
  const aged = standing && standing === offer ? { ...standing, isOld: true } : standing;
  return {
    ...result,
    state: { ...state, ...(isCurrent && { justDone: done }), ...(aged && { offer: aged }) },
  };
}

function runText(start: Scope, text: string): CommandResult {
  const restated = restatement(start, text);
  if (restated) return restated;
  const correction = correctionOf(start, text);
  if (!correction) return runAnswering(start, text);
  const done = runParse(correction.scope, correction.parse);
  const { undo, world } = start.state;
  if (!done.understood) {
    return { ...done, state: { ...start.state, question: done.state.question } };
  }
  if (correction.scope.world === world) return done;
  const command = inPlainWords(undo.at(-1)?.command ?? "");
  return { ...done, parts: [prose(stockLine(start, "rooms.undone", { command })), ...done.parts] };
}

/** A line with a yes or a no answers the game's last offer, if the rest of it comes to nothing. */
function runAnswering(start: Scope, text: string): CommandResult {
  const done = runClauses(start, followUp(start, text) ?? wordsToPlay(start, text));
  const isAwaited = start.state.offer || start.state.question;
  if (!isAwaited || done.event || done.state.world !== start.world) return done;
  // "Give her a spin" is a yes to turning the wheel.
  const isEcho =
    !done.ok &&
    !done.told?.length &&
    start.state.offer?.accept.startsWith(`${done.state.justDone?.verb} `);
  const meta = isEcho ? "ok" : answerAmong(start, text);
  const reading = readingAccepted(start, meta);
  if (reading) return runClauses(start, toWords(reading));
  const { justDone } = done.state;
  const isChat =
    justDone !== start.state.justDone && (done.isTalk || /^(ask|talk)$/.test(justDone?.verb ?? ""));
  const isIdle = isChat || done.command === "no" || !(done.ok && done.understood);
  const isAnswer = meta && isIdle && answerToOffer(start, meta);
  return isAnswer ? runTalk(start, { kind: "meta", meta }) : done;
}

const RESTATED = /^(.+?)[,.]+ (?:no(?=,| the| \w+$)|(?:no |sorry )?i meant?),? (.+)$/;

/** A correction within the line: "take the lantern, no the telegram". */
function restatement(start: Scope, text: string): CommandResult | undefined {
  const [, first, second] = RESTATED.exec(text) ?? [];
  if (first === undefined) return undefined;
  const { state, command } = runClauses(start, toWords(first));
  if (state.justDone === start.state.justDone || command?.includes("; ")) return undefined;
  const correction = correctionOf(scopeOf(start.storyIndex, start.lexicon, state), `*${second}`);
  return correction && runParse(correction.scope, correction.parse);
}

function runClauses(start: Scope, line: string[]): CommandResult {
  let [scope, words] = [start, line];
  let played: CommandResult[] = [];
  let lastMeta: Meta | undefined;
  let joiner: Joiner | undefined;
  const talk: Parse[] = [];
  const isSequence = line.slice(0, -1).includes("then");
  while (words.length > 0 && played.length < MAX_COMMANDS && talk.length < MAX_REMARKS) {
    const { parse, clause, rest, joiner: nextJoiner } = readNext(scope, words);
    const meta = metaOf(parse);
    // A no takes back what came before it: "north, no wait, south".
    if (meta === "no") [scope, played] = [start, []];
    const endsSentence = nextJoiner === "stop";
    const isJoined = [joiner, nextJoiner].includes("word");
    joiner = nextJoiner;
    const isOpening = played.length === 0 && line[clause.length] !== "then";
    words = rest;
    // "I didn't mean that, undo" and "I'm stuck. Any hints?" each ask once.
    const isSaid =
      isTalk(parse, { isOpening, isJoined, endsSentence }) || (meta && meta === lastMeta);
    if (!isSaid && holdsBackLine(parse, played))
      return puzzled(start, amongCommands(parse, played, commandsIn(scope, words)));
    const meant = guessedIf(respellingIn(scope, parse, clause, line), parse);
    const attempt = !isSaid && {
      before: scope,
      clause,
      parse,
      endsSentence,
      done: runParse(scope, meant),
    };
    const isAlone = played.length + words.length === 0;
    if (!attempt || (!isAlone && cameToNothing(attempt, played.at(-1), isSequence))) {
      talk.push(parse);
      const hasWalked = scope.hasWalked && parse.kind === "act" && !parse.isAside;
      scope = { ...scope, said: [...scope.said, ...clause, "."], hasWalked };
      continue;
    }
    const { done } = attempt;
    lastMeta = meta;
    played = withoutRepeat(
      withoutMusing(played, attempt),
      { ...done, isTalk: parse.guessed === "doubt" },
      scope,
    );
    if (stopsLine(attempt)) return combined([...played, ...unplayed(scope, done, words)], done);
    scope = scopeAfter(attempt);
  }
  if (played.length === 0) return runAllTalk(start, talk);
  const greeting = greetingAmong(start, talk, played);
  if (greeting) played = withoutRepeat(played, runParse(scope, greeting), scope);
  return finished(scope, played, lastMeta, words);
}

function finished(
  scope: Scope,
  played: CommandResult[],
  meta: Meta | undefined,
  unread: string[],
): CommandResult {
  const last = played.reduce((_, done) => done);
  if (played.length === 1) return withPaging(last, meta);
  return combined([...played, ...tooMany(scope, unread)], last);
}

/** A question that leads up to a move wanted no answer: "why am I up here? Go down". */
function withoutMusing(played: CommandResult[], { before, done }: Attempt): CommandResult[] {
  return done.state.world === before.world && !done.event
    ? played
    : played.filter(({ isTalk }) => !isTalk);
}

function runAllTalk(start: Scope, talk: Parse[]): CommandResult {
  const parse = weightiest(start, talk);
  return { ...withPaging(runParse(start, parse), metaOf(parse)), isTalk: true };
}

/** After "take the jug to the cellar", IT is still the jug. */
function scopeAfter({ before, clause, parse, done }: Attempt): Scope {
  const scope = scopeOf(before.storyIndex, before.lexicon, done.state);
  if (
    scope.world === before.world &&
    (parse.kind === "meta" || parse.guessed === "doubt" || done.command === "inventory")
  )
    return { ...scope, said: [...before.said, ...clause, "."] };
  if (scope.world.room === before.world.room) return scope;
  return {
    ...scope,
    said: [...before.said, ...clause, "."].filter((word) => !DIRECTION_OF.has(word)),
    hasWalked: true,
  };
}

/** A later command about something that is not here only fails, as any other might. */
function holdsBackLine(parse: Parse, played: CommandResult[]): parse is Puzzled {
  return parse.kind === "puzzled" && (!parse.isAbsent || played.length === 0);
}

/** "Mule, don't move. Stay!" is one order, and a known room that is only crossed goes undescribed. */
function withoutRepeat(
  played: CommandResult[],
  done: CommandResult,
  before: Scope,
): CommandResult[] {
  const last = played.at(-1);
  const isIdle = done.state.world === before.world && !done.state.question;
  const isRetold = !!done.told?.length && done.told.join() === last?.told?.join();
  if (isIdle && (isRetold || `${last?.command} `.startsWith(`${done.command} `))) return played;
  if (!last) return [done];
  const hasPassed = last.isPassing && done.state.world.room !== before.world.room;
  // Someone who is spoken to at once does not make their remark as well.
  const isChat = /^(ask|talk)$/.test(done.state.justDone?.verb ?? "");
  const parts = hasPassed ? [] : last.parts.filter((part) => !isChat || part !== last.remark);
  return [...played.slice(0, -1), { ...last, parts }, done];
}

function tooMany(scope: Scope, unread: string[]): Said[] {
  const note = stockLine(scope, "rooms.too-many", { most: MAX_COMMANDS });
  return unread.length > 0 ? [{ parts: [prose(note)], understood: false }] : [];
}

function refuseLongLine(scope: Scope): CommandResult {
  const parts = [prose(stockLine(scope, "rooms.too-long", { most: MAX_CHARACTERS }))];
  return { state: { ...scope.state, question: null }, parts, understood: false, ok: false };
}

/** One unclear clause holds back its whole line, so each reading is of the whole line. */
function amongCommands(unclear: Puzzled, played: CommandResult[], later: string[]): Puzzled {
  const earlier = played.flatMap(({ command }) => command?.split("; ") ?? []);
  if (earlier.length + later.length === 0) return unclear;
  const others = unclear.readings?.filter((it) => it !== later[0] && it !== earlier.at(-1)) ?? [];
  const middles = [...others.slice(0, 2), []];
  const readings = middles.map((middle) => [earlier, middle, later].flat().join(" then "));
  return { ...unclear, line: undefined, readings };
}

function withPaging(result: CommandResult, meta: Meta | undefined): CommandResult {
  const isPaging = (meta === "more" || meta === "repeat") && !result.event;
  return isPaging ? { ...result, event: { kind: "paging", paging: meta } } : result;
}

/** Names the commands that a failure cut off, as far as they make sense here. */
function unplayed(before: Scope, last: CommandResult, line: string[]): Said[] {
  const isFailure =
    last.understood &&
    last.state.world.ending === null &&
    !last.event &&
    last.state.question === null;
  if (!isFailure || line.length === 0 || last.state.offer !== before.state.offer) return [];
  const scope = scopeOf(before.storyIndex, before.lexicon, last.state);
  const command = commandsIn(scope, line).join("; ");
  const parts = [aside(stockLine(scope, "rooms.not-done", { command: inPlainWords(command) }))];
  return command ? [{ understood: true, command, parts }] : [];
}

/** The commands that these words begin with, read but not played. */
function commandsIn(scope: Scope, line: string[]): string[] {
  const commands: string[] = [];
  let words = line;
  while (words.length > 0 && commands.length < MAX_COMMANDS - 1) {
    const { parse, rest } = readNext(scope, words);
    if (parse.kind !== "act") break;
    commands.push(parse.command ?? spellAll(scope.storyIndex, parse.actions));
    // An errand is read again once it has been walked.
    words = rest.length < words.length ? rest : [];
  }
  return commands;
}

function combined(played: Said[], last: CommandResult): CommandResult {
  const commands = played.flatMap(({ command }) => command ?? []);
  const parts = played.flatMap((done) => done.parts);
  const understood = played.some((done) => done.understood);
  return { ...last, parts, understood, command: commands.join("; ") || undefined };
}
