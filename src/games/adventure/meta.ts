import { aside, type Part, prose } from "../../screen";
import { listOf } from "../fields";
import type { GameEvent } from "../game";
import { beginning } from "./edits";
import type { Meta } from "./parser/parse";
import type { Scope } from "./parser/scope";
import { describeGoals, describeMap, describeMissed } from "./progress";
import { suggestion } from "./prompts";
import { type AdventureState, undone, withUndoStep } from "./state";
import type { StoryIndex } from "./story/story-index";
import { currentHint } from "./world/conditions";
import { describeEnding, describeRoom, describeScore } from "./world/describe";
import { inPlainWords } from "./world/spelling";
import { roomPhrase, type StockId, stockLine, stockPhrase } from "./world/stock";
import { currentRoom, type Situation } from "./world/world";

/** What came of one command. */
export interface CommandResult {
  state: AdventureState;
  parts: Part[];
  /** The story's own texts among the parts. */
  told?: string[];
  understood: boolean;
  command?: string;
  /** The rest of the line may be played. */
  ok: boolean;
  /** It only describes a room that has been seen before, so walking on can leave it unsaid. */
  isPassing?: boolean;
  /** It answers talk, and not a command. */
  isTalk?: boolean;
  /** The part in which someone greets the player with what has been done. */
  remark?: Part;
  event?: GameEvent;
}

const SPELLINGS = new Map<Meta, string>([
  ["thanks", "chatter"],
  ["ok", "yes"],
  ["amused", "chatter"],
  ["sympathy", "chatter"],
  ["oops", "chatter"],
  ["question", "chatter"],
  ["self", "examine me"],
]);

export function describeScene(situation: Situation): Part[] {
  return situation.world.ending === null
    ? describeRoom(situation, "full")
    : describeEnding(situation);
}

export function describeOpening(situation: Situation): Part[] {
  const { intro } = situation.storyIndex.story;
  return [...(intro ? [prose(intro)] : []), ...describeScene(situation)];
}

/** Says what a guess was read as. */
export function guessNote(situation: Situation, command: string): Part {
  return aside(stockPhrase(situation, "rooms.guessed", { command: inPlainWords(command) }));
}

/** The scope's state is as the line found it, with any question still open. */
export function runMeta(scope: Scope, meta: Exclude<Meta, "again">): CommandResult {
  const { storyIndex, state: before } = scope;
  const state = { ...before, question: null };
  const situation = { storyIndex, world: state.world };
  const command = SPELLINGS.get(meta) ?? meta;
  // Chatter gets a polite answer, but that does not make it a command.
  const understood = !/^(chatter|thanks|question|amused|sympathy)$/.test(meta);
  const done: CommandResult = { state, parts: [], understood, command, ok: true };
  const saying = (text: string): CommandResult => ({ ...done, parts: [prose(text)] });
  const isOver = state.world.ending !== null;
  switch (meta) {
    case "map":
      return saying(
        describeMap(
          situation,
          scope.rooms.map(({ id }) => id),
        ),
      );
    case "goals":
    case "missed": {
      const text = isOver ? describeMissed(situation) : describeGoals(situation);
      return text ? saying(text) : { ...done, ...hint(situation, state) };
    }
    case "oops":
      if (!before.justDone?.isUndoable) return saying(answerRemark(situation, "chatter"));
      return { ...done, state: { ...state, question: { kind: "confirm", line: "undo" } } };
    case "no":
      return { ...saying(answerRemark(situation, meta)), state: { ...state, offer: undefined } };
    case "hint":
      return { ...done, ...hint(situation, state) };
    case "undo":
      return { ...done, ...undo(storyIndex, state) };
    case "restart":
      return { ...done, ...restart(storyIndex, before), ok: false };
    case "yes":
    case "ok":
      // Only a second RESTART confirms one, so the question stays.
      if (before.question?.kind === "restart") return { ...done, state: before, ok: false };
      return saying(answerRemark(situation, "yes"));
    case "repeat":
      return { ...done, parts: describeScene(situation) };
    case "menu":
      return {
        ...done,
        parts: [prose(stockLine(situation, "rooms.left"))],
        ok: false,
        event: { kind: "left" },
      };
    default:
      return saying(answerRemark(situation, meta));
  }
}

function hint(situation: Situation, state: AdventureState): Partial<CommandResult> {
  if (situation.world.ending !== null)
    return { parts: [prose(stockLine(situation, "rooms.over"))] };
  const found = currentHint(situation);
  if (!found) return { parts: [prose(suggestion(situation, "EXITS"))] };
  const { id, steps } = found;
  const given = Math.min((state.hint?.id === id ? state.hint.given : 0) + 1, steps.length);
  const more = given < steps.length ? ` ${stockLine(situation, "rooms.more-hints")}` : "";
  return { state: { ...state, hint: { id, given } }, parts: [prose(steps[given - 1] + more)] };
}

function undo(storyIndex: StoryIndex, state: AdventureState): Partial<CommandResult> {
  const step = state.undo.at(-1);
  if (!step)
    return { parts: [prose(stockLine({ storyIndex }, "rooms.nothing-to-undo"))], ok: false };
  const after = undone(state);
  const { world } = after;
  const moved = world.room !== state.world.room;
  return {
    state: after,
    parts: [
      prose(stockLine({ storyIndex }, "rooms.undone", { command: inPlainWords(step.command) })),
      ...(moved ? describeRoom({ storyIndex, world }, "brief") : []),
    ],
  };
}

function restart(storyIndex: StoryIndex, state: AdventureState): Partial<CommandResult> {
  if (state.question?.kind !== "restart")
    return { state: { ...state, question: { kind: "restart" } } };
  const fresh = beginning(storyIndex, state.story);
  const history = withUndoStep(state.undo, "restart", state.world, fresh.world, state.seen);
  return {
    state: { ...fresh, undo: history },
    parts: describeOpening({ storyIndex, world: fresh.world }),
    told: listOf(storyIndex.story.intro),
  };
}

/** Talk about the game that changes nothing in it. */
const ANSWERS = {
  help: "rooms.rules",
  about: "rooms.about",
  greet: "rooms.greet",
  yes: "rooms.yes",
  no: "rooms.no",
  more: "rooms.no-more",
  save: "rooms.save",
  self: "rooms.self",
  thanks: "rooms.thanks",
  question: "rooms.question",
  amused: "rooms.amused",
  sympathy: "rooms.sympathy",
  chatter: "rooms.chatter",
} satisfies Partial<Record<Meta, StockId>>;

function answerRemark(situation: Situation, remark: keyof typeof ANSWERS | "score"): string {
  if (remark === "score") return describeScore(situation);
  const isIdle = /^(greet|yes|more|chatter|question)$/.test(remark);
  if (isIdle && situation.world.ending !== null) return stockLine(situation, "rooms.over");
  return stockLine(situation, ANSWERS[remark], {
    title: situation.storyIndex.story.title,
    room: roomPhrase(situation, currentRoom(situation)),
    advice: situation.world.ending === null ? suggestion(situation) : "",
  });
}
