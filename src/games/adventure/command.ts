// Plays one command, whatever its clause was taken to mean: an action, talk, a reply or a puzzle.
import { prose } from "../../screen";
import { runActions } from "./actions";
import { answerToOffer } from "./conversation";
import { type CommandResult, guessNote, runMeta } from "./meta";
import { readNext } from "./parser/chain";
import { namedAmong } from "./parser/nouns";
import type { Parse, Puzzled } from "./parser/parse";
import type { Scope } from "./parser/scope";
import { toWords } from "./parser/words";
import { suggestion } from "./prompts";
import type { AdventureState } from "./state";
import { stockLine } from "./world/stock";

/** The longest line that is read, or kept to be corrected. */
export const MAX_CHARACTERS = 400;

export function runParse(scope: Scope, parse: Parse): CommandResult {
  const { state } = scope;
  if (parse.kind === "meta") return runTalk(scope, parse);
  if (state.world.ending !== null) {
    const isLook = parse.kind === "act" && parse.actions[0]?.verb === "look";
    const done = runMeta(scope, isLook ? "repeat" : "chatter");
    return { ...done, command: isLook ? "look" : undefined, ok: false };
  }
  if (parse.kind === "act") return runActions(scope, parse);
  if (parse.kind === "puzzled") return puzzled(scope, parse);

  const { command, text, question = null } = parse;
  const room = scope.storyIndex.rooms.get(parse.room ?? "");
  const done = { state: { ...state, question }, understood: true, command, ok: false };
  if (!room) return { ...done, parts: text ? [prose(text)] : [] };
  const way = `GO TO ${room.name.toUpperCase()}`;
  return {
    ...done,
    state: { ...done.state, offer: { accept: way.toLowerCase() } },
    parts: [prose(`${text} ${stockLine(scope, "rooms.elsewhere-advice", { command: way })}`)],
    told: [way],
  };
}

export function runTalk(
  scope: Scope,
  { meta, guessed }: Extract<Parse, { kind: "meta" }>,
): CommandResult {
  if (meta === "again") return again(scope, guessed);
  // A guess is never an answer, to an offer or to RESTART's question.
  if (guessed) {
    const done = runMeta({ ...scope, state: { ...scope.state, question: null } }, meta);
    return { ...done, parts: [guessNote(scope, done.command ?? meta), ...done.parts] };
  }
  const answer = scope.state.question?.kind === "restart" ? undefined : answerToOffer(scope, meta);
  if (!answer) return runMeta(scope, meta);
  const state: AdventureState = { ...scope.state, offer: undefined };
  return runParse({ ...scope, state }, answer);
}

export function puzzled(
  scope: Scope,
  { text, line = "", readings = [], hasAdvice }: Puzzled,
): CommandResult {
  const { state } = scope;
  const done = { understood: false, ok: false };
  // A typo while choosing does not lose the list.
  if (state.question?.kind === "which") return { ...done, state, parts: [prose(text)] };
  const kept = line.length <= MAX_CHARACTERS ? line : "";
  if (readings.length > 0) {
    const other =
      state.offer && !readings.includes(state.offer.accept) ? state.offer.accept : "hint";
    const offered = readings.length > 1 ? readings : [...readings, other];
    const question = { kind: "mistake" as const, line: kept, readings: offered };
    const named = namedAmong(scope.here, toWords(offered.join(" , ")));
    const mentioned = named.length > 0 ? [...new Set(named)] : state.mentioned;
    return { ...done, state: { ...state, question, mentioned }, parts: text ? [prose(text)] : [] };
  }
  const advice = hasAdvice ? "" : ` ${suggestion(scope)}`;
  const question = kept ? ({ kind: "mistake", line: kept } as const) : null;
  return { ...done, state: { ...state, question }, parts: [prose(text + advice)] };
}

/** The last command is kept in its canonical spelling, and read afresh. */
function again(scope: Scope, guessed: Parse["guessed"]): CommandResult {
  const { lastCommand } = scope.state;
  if (lastCommand === null) {
    const text = stockLine(scope, "rooms.nothing-again");
    return runParse(scope, { kind: "reply", command: "again", text });
  }
  const parses = lastCommand.split("; ").map((command) => readNext(scope, toWords(command)).parse);
  const problem = parses.find(({ kind }) => kind !== "act");
  if (problem)
    return problem.kind === "meta"
      ? puzzled(scope, { kind: "puzzled", text: stockLine(scope, "rooms.do-what") })
      : runParse(scope, problem);
  const actions = parses.flatMap((parse) => (parse.kind === "act" ? parse.actions : []));
  return runParse(scope, { kind: "act", actions, command: lastCommand, guessed });
}
