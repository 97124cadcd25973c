import { type Part, prose } from "../../screen";
import type { GameEvent } from "../game";
import { beginning } from "./edits";
import type { Meta } from "./parser/reading";
import { suggestion } from "./prompts";
import { answerRemark } from "./remarks";
import { type AdventureState, stateFrom } from "./state";
import type { Setting } from "./story/setting";
import { holds } from "./world/conditions";
import { describeEnding, describeRoom } from "./world/describe";
import type { Scene } from "./world/world";

/** What came of one command. */
export interface Done {
  state: AdventureState;
  parts: Part[];
  command: string | null;
  /** The rest of the line may be played. */
  ok: boolean;
  event?: GameEvent;
}

const SPELLINGS = new Map<Meta, string>([
  ["thanks", "chatter"],
  ["self", "examine me"],
]);

export function describeScene(scene: Scene): Part[] {
  return scene.world.ending === null ? describeRoom(scene, "full") : describeEnding(scene);
}

export function describeOpening(scene: Scene): Part[] {
  const { intro } = scene.setting.story;
  return [...(intro ? [prose(intro)] : []), ...describeScene(scene)];
}

/** `before` is the state as the line found it, with any question still open. */
export function doMeta(
  setting: Setting,
  before: AdventureState,
  meta: Exclude<Meta, "again">,
): Done {
  const state = { ...before, question: null };
  const scene = { setting, world: state.world };
  const done: Done = { state, parts: [], command: SPELLINGS.get(meta) ?? meta, ok: true };
  switch (meta) {
    case "hint":
      return { ...done, ...hint(scene, state) };
    case "undo":
      return { ...done, ...undo(setting, state) };
    case "restart":
      return { ...done, ...restart(setting, before), ok: false };
    case "yes":
      // Only a second RESTART confirms one, so the question stays.
      if (before.question?.kind === "restart") return { ...done, state: before, ok: false };
      return { ...done, parts: [prose(answerRemark(scene, meta))] };
    case "repeat":
      return { ...done, parts: describeScene(scene) };
    case "menu":
      return { ...done, parts: [prose("Your place is kept.")], ok: false, event: { kind: "left" } };
    default:
      return { ...done, parts: [prose(answerRemark(scene, meta))] };
  }
}

function hint(scene: Scene, state: AdventureState): Partial<Done> {
  if (scene.world.ending !== null) return { parts: [prose("The story is over.")] };
  const found = Object.entries(scene.setting.story.hints).find(([, it]) => holds(scene, it.if));
  if (!found) return { parts: [prose(suggestion(scene).replace("HINT", "EXITS"))] };
  const [id, { steps }] = found;
  const given = Math.min((state.hint?.id === id ? state.hint.given : 0) + 1, steps.length);
  const more = given < steps.length ? " (Send HINT for more.)" : "";
  return { state: { ...state, hint: { id, given } }, parts: [prose(steps[given - 1] + more)] };
}

function undo(setting: Setting, state: AdventureState): Partial<Done> {
  const step = state.undo.at(-1);
  if (!step) return { parts: [prose("There is nothing to undo.")], ok: false };
  const world = { ...state.world, ...step.before };
  const moved = world.room !== state.world.room;
  const lastRoom = moved ? null : state.lastRoom;
  return {
    state: { ...state, world, undo: state.undo.slice(0, -1), lastRoom, lastCommand: null },
    parts: [
      prose(`Undone: ${step.command}.`),
      ...(moved ? describeRoom({ setting, world }, "brief") : []),
    ],
  };
}

function restart(setting: Setting, state: AdventureState): Partial<Done> {
  if (state.question?.kind !== "restart")
    return { state: { ...state, question: { kind: "restart" } } };
  const fresh = stateFrom(beginning(setting, state.story), state.shelved);
  return { state: fresh, parts: describeOpening({ setting, world: fresh.world }) };
}
