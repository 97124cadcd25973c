import { prose } from "../../screen";
import { own } from "../fields";
import type { GameEvent } from "../game";
import { offerAfter, pronounsAfter, remarksOnArrival } from "./conversation";
import type { Position } from "./cues";
import { withSeen } from "./edits";
import { type CommandResult, guessNote } from "./meta";
import { type Guess, type Parse, questionAfter } from "./parser/parse";
import { type AdventureState, type Question, withUndoStep } from "./state";
import type { StoryIndex } from "./story/story-index";
import type { Action } from "./story/verbs";
import { handled } from "./world/effects";
import { type ActionResult, perform } from "./world/perform";
import { spellAll } from "./world/spelling";
import { hasWon, type Situation, type World } from "./world/world";

type Act = Extract<Parse, { kind: "act" }>;

export function runActions(position: Position, parse: Act): CommandResult {
  const { storyIndex, state: before } = position;
  const { result, played } = performAll(storyIndex, before.world, parse.actions);
  const spelled = spellAll(storyIndex, played);
  const command = parse.command ?? spelled;
  if (parse.guessed && needsConfirming(position, result, parse.guessed)) {
    const state: AdventureState = { ...before, question: { kind: "confirm", line: command } };
    return { state, parts: [], understood: false, ok: false };
  }
  const event = encounterEvent(storyIndex, result.encounter);
  const hasArrived = result.world.room !== before.world.room && !event && !result.world.ending;
  const { text: remark, remarked = before.remarked } = hasArrived
    ? remarksOnArrival({ ...position, world: result.world })
    : {};
  const undo = event ? [] : withUndoStep(before.undo, command, before.world, result.world);
  const last = played.at(-1);
  const state: AdventureState = {
    ...withWorld(storyIndex, before, result.world),
    ...pronounsAfter(position, played, result, remark),
    ...(remarked && { remarked }),
    offer: offerAfter(position, result),
    justDone: last && !event ? { ...last, isUndoable: undo !== before.undo } : undefined,
    undo,
    lastCommand: command,
    question: result.incomplete ? askForSecond(position, spelled, played) : null,
  };
  // A person's answer shows well enough what they took the question to be.
  const isChat = /^(ask|talk)$/.test(last?.verb ?? "") && parse.guessed === "doubt";
  const said = remark ? [prose(remark)] : [];
  const parts = [
    ...(parse.guessed && !isChat ? [guessNote(position, command)] : []),
    ...result.parts,
    ...said,
  ];
  const ok = result.ok && !event && result.world.ending === null;
  const isPassing =
    hasArrived &&
    !remark &&
    result.told.length === 0 &&
    before.world.visited.includes(result.world.room);
  return {
    state,
    parts,
    isPassing,
    remark: said[0],
    told: result.told,
    understood: true,
    command,
    event,
    ok,
  };
}

export function withWorld(
  storyIndex: StoryIndex,
  state: AdventureState,
  world: World,
): AdventureState {
  if (world === state.world) return state;
  const lastRoom = world.room === state.world.room ? state.lastRoom : state.world.room;
  return { ...state, world, lastRoom, seen: withSeen(state.seen, { storyIndex, world }) };
}

/** One thing that cannot be taken does not hold up the rest of a list. */
function performAll(
  storyIndex: StoryIndex,
  start: World,
  actions: Action[],
): { result: ActionResult; played: Action[] } {
  let result: ActionResult = { world: start, parts: [], told: [], ok: true };
  const played: Action[] = [];
  for (const action of actions) {
    const next = perform(storyIndex, result.world, action);
    const hasMoved = next.world.room !== result.world.room;
    // "Use the wire and the pliers on the line" is one deed.
    const isDone = action.verb === "use" && next.world.flags !== result.world.flags;
    const told = [...result.told, ...next.told];
    result = { ...joined(storyIndex, result, next), told, ok: result.ok && next.ok };
    played.push(action);
    if (next.encounter || next.incomplete || next.world.ending !== null || hasMoved || isDone)
      break;
  }
  return { result, played };
}

/** "Taken: key." and "Taken: coin." cost less as "Taken: key, coin." */
function joined(storyIndex: StoryIndex, earlier: ActionResult, later: ActionResult): ActionResult {
  const [first, second] = [earlier.handled, later.handled];
  const areAdjacent = first?.part === earlier.parts.at(-1) && second?.part === later.parts[0];
  if (!first || first.id !== second?.id || !areAdjacent) {
    return { ...later, parts: [...earlier.parts, ...later.parts] };
  }
  const both = handled({ storyIndex, world: later.world }, first.id, [
    ...first.names,
    ...second.names,
  ]);
  const parts = [...earlier.parts.slice(0, -1), both.part, ...later.parts.slice(1)];
  return { ...later, parts, handled: both };
}

/**
 * A doubtful reading is confirmed before any change, and a plain typo before another game or a
 * defeat. The rules are pure, so this is judged by what the actions would really do.
 */
function needsConfirming(before: Situation, result: ActionResult, guess: Guess): boolean {
  const { world, encounter } = result;
  if (guess === "doubt" && world !== before.world) return true;
  return encounter !== undefined || (world.ending !== null && !hasWon({ ...before, world }));
}

function encounterEvent({ story }: StoryIndex, id: string | undefined): GameEvent | undefined {
  const found = own(story.encounters, id ?? "");
  if (id === undefined || !found) return undefined;
  const { game, level, wins, inARow, losses } = found;
  return { kind: "encounter", encounter: { id, game, level, wins, inARow, losses } };
}

function askForSecond(situation: Situation, spelled: string, actions: Action[]): Question {
  const preposition =
    situation.storyIndex.verbs.get(actions.at(-1)?.verb ?? "")?.preposition ?? "with";
  const start = `${spelled.split("; ").at(-1)} ${preposition}`;
  return questionAfter(situation, start, /^(give|show) /.test(start) ? "whom" : "what");
}
