import * as v from "valibot";
import { FingerprintSchema } from "../fingerprint";
import { type World, WorldSchema } from "./world/world";

// Everything here names things by id or in words, never by position, so a story can be edited.

/** In a question's `line`, the gap that the answer fills. */
export const GAP = "_";

const QuestionSchema = v.variant("kind", [
  v.object({ kind: v.literal("which"), line: v.string(), options: v.array(v.string()) }),
  v.object({ kind: v.literal("missing"), line: v.string(), asked: v.string() }),
  /** A guess that would change something, and so waits for a yes. */
  v.object({ kind: v.literal("confirm"), line: v.string() }),
  /** A line that was not understood. OOPS can fill its gap, if any, or a number pick a reading. */
  v.object({
    kind: v.literal("mistake"),
    line: v.string(),
    readings: v.optional(v.array(v.string())),
  }),
  v.object({ kind: v.literal("restart") }),
]);
export type Question = v.InferOutput<typeof QuestionSchema>;

const PlaythroughSchema = v.object({
  story: FingerprintSchema,
  world: WorldSchema,
  /** Things and people that have been in view. */
  seen: v.array(v.string()),
});
export type Playthrough = v.InferOutput<typeof PlaythroughSchema>;

const UndoSchema = v.object({
  command: v.string(),
  /** The parts of the world that the command changed, as they were. */
  before: v.partial(WorldSchema),
  /** What had been seen before a RESTART. */
  seen: v.optional(v.array(v.string())),
});
export type Undo = v.InferOutput<typeof UndoSchema>;

export const AdventureStateSchema = v.object({
  ...PlaythroughSchema.entries,
  undo: v.array(UndoSchema),
  question: v.nullable(QuestionSchema),
  /** What IT or THEM, HIM or HER, GO BACK and AGAIN refer to. */
  lastThings: v.array(v.string()),
  lastPerson: v.nullable(v.string()),
  lastRoom: v.nullable(v.string()),
  lastCommand: v.nullable(v.string()),
  /** The hint being given, and how many of its steps have been. */
  hint: v.nullable(v.object({ id: v.string(), given: v.number() })),
  /** Commands that the story has invited here, and names that its replies here have used. */
  invited: v.optional(v.array(v.string())),
  noticed: v.optional(v.array(v.string())),
  /** The things just spoken of, likeliest first, among which IT is looked for. */
  mentioned: v.optional(v.array(v.string())),
  /** The command that a yes plays, and the answer to a no. It is old once another line has come. */
  offer: v.optional(
    v.object({
      accept: v.string(),
      declined: v.optional(v.string()),
      isOld: v.optional(v.boolean()),
    }),
  ),
  /** The last line's action, which this one may correct. */
  justDone: v.optional(
    v.object({
      verb: v.string(),
      noun: v.optional(v.string()),
      second: v.optional(v.string()),
      isUndoable: v.boolean(),
    }),
  ),
  /** Rooms that the story has named and the player has not been to. */
  heardOf: v.optional(v.array(v.string())),
  /** What people have remarked on, each as `person flag`. */
  remarked: v.optional(v.array(v.string())),
});
export type AdventureState = v.InferOutput<typeof AdventureStateSchema>;

/** A state with this progress and no conversation behind it. */
export function stateFrom(progress: Playthrough): AdventureState {
  return {
    story: progress.story,
    world: progress.world,
    seen: progress.seen,
    undo: [],
    question: null,
    lastThings: [],
    lastPerson: null,
    lastRoom: null,
    lastCommand: null,
    hint: null,
  };
}

/** The state before the last command that changed the world. */
export function undone(state: AdventureState): AdventureState {
  const step = state.undo.at(-1);
  if (!step) return state;
  const world = { ...state.world, ...step.before };
  return {
    ...state,
    world,
    seen: step.seen ?? state.seen,
    undo: state.undo.slice(0, -1),
    lastRoom: world.room === state.world.room ? state.lastRoom : null,
    lastCommand: null,
    offer: undefined,
  };
}

const MAX_UNDO_STEPS = 10;

/** Older steps are forgotten beyond this much JSON, so that a save stays small. */
const MAX_UNDO_CHARACTERS = 2000;

export function withUndoStep(
  history: Undo[],
  command: string,
  before: World,
  after: World,
  seen?: string[],
): Undo[] {
  const now = new Map(Object.entries(after));
  const changed = Object.entries(before).filter(([key, value]) => value !== now.get(key));
  if (changed.length === 0) return history;
  const latest = { command, before: Object.fromEntries(changed), ...(seen && { seen }) };
  const steps = [...history, latest].slice(-MAX_UNDO_STEPS);
  let size = 0;
  const tooOld = steps.findLastIndex((step) => {
    size += JSON.stringify(step).length;
    return size > MAX_UNDO_CHARACTERS;
  });
  return steps.slice(Math.min(tooOld + 1, steps.length - 1));
}
