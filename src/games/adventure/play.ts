import { aside, prose } from "../../screen";
import { doActions } from "./acting";
import { type Done, doMeta } from "./meta";
import { wordsToPlay } from "./parser/answers";
import { readNext } from "./parser/chain";
import type { Lexicon } from "./parser/lexicon";
import type { Meta, Reading } from "./parser/reading";
import { type Scope, scopeOf } from "./parser/scope";
import { toWords } from "./parser/words";
import { suggestion } from "./prompts";
import type { AdventureState } from "./state";
import type { Setting } from "./story/setting";
import { spellAll } from "./world/spelling";

/** The longest line that is read, and the most commands played from one. */
export const MAX_CHARACTERS = 400;
export const MAX_COMMANDS = 10;

type Said = Pick<Done, "parts" | "command">;

/** Said beside a real command, these need no answer: "ok, go north, thanks". */
const SMALL_TALK = new Set<Meta>(["yes", "no", "greet", "thanks", "chatter"]);

export function playLine(
  setting: Setting,
  lexicon: Lexicon,
  state: AdventureState,
  text: string,
): Done {
  if (text.length > MAX_CHARACTERS) {
    const refusal = `That is too long for me. Send up to ${MAX_CHARACTERS} characters.`;
    return {
      state: { ...state, question: null },
      parts: [prose(refusal)],
      command: null,
      ok: false,
    };
  }
  let scope = scopeOf(setting, lexicon, state);
  let words = wordsToPlay(scope, text);
  let smallTalk: Reading | undefined;
  const played: Done[] = [];
  for (let count = 0; count < MAX_COMMANDS && words.length > 0; count++) {
    const { reading, rest } = readNext(scope, words);
    words = rest;
    if (isSmallTalk(reading, played.length > 0 || rest.length > 0 || smallTalk !== undefined)) {
      smallTalk ??= reading;
      continue;
    }
    // "I didn't mean that, undo" and "I'm stuck. Any hints?" each ask once.
    if (reading.kind === "meta" && reading.meta === played.at(-1)?.command) continue;
    const done = doReading(scope, reading);
    played.push(done);
    if (!done.ok) {
      const skipped = unplayed(scope, done, words, MAX_COMMANDS - count - 1);
      return combined(skipped ? [...played, skipped] : played, done, false);
    }
    if (words.length > 0) scope = scopeOf(setting, lexicon, done.state);
  }
  const last = played.at(-1);
  if (last) return combined(played, last, words.length > 0);
  return doReading(scope, smallTalk ?? { kind: "puzzled", text: "I found no words in that." });
}

/** Names the commands that a failure cut off, as far as they make sense here. */
function unplayed(before: Scope, last: Done, line: string[], limit: number): Said | undefined {
  const isFailure = last.command !== null && !last.event && last.state.question === null;
  if (!isFailure || line.length === 0) return undefined;

  const scope = scopeOf(before.setting, before.lexicon, last.state);
  const commands: string[] = [];
  let words = line;
  while (words.length > 0 && commands.length < limit) {
    const { reading, rest } = readNext(scope, words);
    if (reading.kind !== "act") break;
    commands.push(reading.command ?? spellAll(scope.setting, reading.actions));
    words = rest;
  }
  const command = commands.join("; ");
  return command ? { command, parts: [aside(`(Not done: ${command}.)`)] } : undefined;
}

function isSmallTalk(reading: Reading, hasCompany: boolean): boolean {
  return reading.kind === "meta" && SMALL_TALK.has(reading.meta) && hasCompany;
}

function combined(played: Said[], last: Done, wasCut: boolean): Done {
  const commands = played.flatMap(({ command }) => command ?? []);
  const parts = played.flatMap((done) => done.parts);
  if (wasCut) parts.push(prose(`(Only ${MAX_COMMANDS} commands at a time.)`));
  return { ...last, parts, command: commands.join("; ") || null };
}

function doReading(scope: Scope, reading: Reading): Done {
  const { setting, state } = scope;
  if (reading.kind === "meta") {
    if (reading.meta === "again") return again(scope, reading.guessed === true);
    // A guess cannot be the second RESTART.
    const done = doMeta(
      setting,
      reading.guessed ? { ...state, question: null } : state,
      reading.meta,
    );
    return reading.guessed ? { ...done, parts: [prose(`(${done.command})`), ...done.parts] } : done;
  }
  if (state.world.ending !== null) {
    const command = reading.kind === "puzzled" ? null : "look";
    return { ...doMeta(setting, state, "repeat"), command, ok: false };
  }
  if (reading.kind === "act") return doActions(setting, state, reading);
  if (reading.kind === "reply") {
    const parts = reading.text ? [prose(reading.text)] : [];
    const question = reading.question ?? null;
    return { state: { ...state, question }, parts, command: reading.command, ok: false };
  }
  return puzzled(scope, reading.text, reading.line);
}

function puzzled(scope: Scope, text: string, line: string | undefined): Done {
  const { state } = scope;
  const done = { command: null, ok: false };
  // A slip while choosing does not lose the list.
  if (state.question?.kind === "which") return { ...done, state, parts: [prose(text)] };
  const advice = text.includes("Exits:") ? "" : ` ${suggestion(scope)}`;
  const isShort = line !== undefined && line.length <= MAX_CHARACTERS;
  const question = isShort ? ({ kind: "mistake", line } as const) : null;
  return { ...done, state: { ...state, question }, parts: [prose(text + advice)] };
}

/** The last command is kept in its canonical spelling, and read afresh. */
function again(scope: Scope, wasGuessed: boolean): Done {
  const { lastCommand } = scope.state;
  if (lastCommand === null) {
    const parts = [prose("There is nothing to do again.")];
    return { state: { ...scope.state, question: null }, parts, command: "again", ok: false };
  }
  const readings = lastCommand
    .split("; ")
    .map((command) => readNext(scope, toWords(command)).reading);
  const problem = readings.find(({ kind }) => kind !== "act");
  if (problem)
    return problem.kind === "meta"
      ? puzzled(scope, "Do what?", undefined)
      : doReading(scope, problem);
  const actions = readings.flatMap((reading) => (reading.kind === "act" ? reading.actions : []));
  const guessed = wasGuessed || readings.some((reading) => reading.guessed);
  return doReading(scope, { kind: "act", actions, command: lastCommand, guessed });
}
