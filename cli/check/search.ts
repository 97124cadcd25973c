import type { Setting } from "../../src/games/adventure/story/setting";
import type { Action } from "../../src/games/adventure/story/verbs";
import { finishEncounter, perform } from "../../src/games/adventure/world/perform";
import { initialWorld, isCarried, type World } from "../../src/games/adventure/world/world";
import type { EncounterOutcome } from "../../src/games/game";
import { actionsIn, outlookOf, partings } from "./actions";
import { type Relevance, relevanceOf } from "./relevance";
import { canAlwaysReturn } from "./retreat";

/** One command and, if it starts an encounter, one way for that to turn out. */
export interface Move {
  action: Action;
  /** False if it was refused, yet changed the world on the way, as by picking something up. */
  ok: boolean;
  encounter?: { id: string; outcome: EncounterOutcome };
}

export interface Edge extends Move {
  from: State;
  to: State;
}

export interface State {
  world: World;
  /** Null if the search reached its bound before trying anything here. */
  edges: Edge[] | null;
  /** A thing that was dropped on the way here, and not picked up since. */
  leftBehind?: string;
}

export interface Graph {
  setting: Setting;
  start: State;
  /** Nearest to the start first. */
  states: State[];
  /** The things and people that were in view in some state. */
  seen: Set<string>;
  /** Every action was tried, even those that seem pointless. */
  thorough: boolean;
  hitBound: boolean;
}

export interface Limits {
  maxStates: number;
  onProgress(explored: number, found: number): void;
}

const OUTCOMES: EncounterOutcome[] = ["won", "lost", "left", "off"];
const PROGRESS_EVERY = 10_000;

/** Searches in the simplified way, then again in full if the story is small enough for that. */
export function searchStory(setting: Setting, limits: Limits): Graph {
  const simplified = search(setting, limits, false);
  if (simplified.hitBound || sizeInFull(simplified) > limits.maxStates) return simplified;
  const thorough = search(setting, limits, true);
  return thorough.hitBound ? simplified : thorough;
}

/** An estimate: any thing could be in any place, and any door open, closed or locked. */
function sizeInFull({ setting: { rooms, movables }, states }: Graph): number {
  const places = rooms.size + movables.filter(({ container }) => container).length;
  return movables.reduce(
    (size, { portable, openness }) => size * (portable ? places : 1) * (openness ? 3 : 1),
    states.length,
  );
}

export function search(setting: Setting, limits: Limits, thorough: boolean): Graph {
  const relevance = relevanceOf(setting);
  const start: State = { world: initialWorld(setting), edges: null };
  const known = new Map([[keyOf(start.world, relevance), start]]);
  const graph = { setting, start, seen: new Set<string>(), thorough, hitBound: false };

  function reach(from: State, { action }: Move, world: World): State {
    const key = keyOf(world, relevance);
    const dropped = action.verb === "drop" ? action.noun : from.leftBehind;
    const leftBehind = dropped && !isCarried({ setting, world }, dropped) ? dropped : undefined;
    const state = known.get(key) ?? { world, edges: null, leftBehind };
    known.set(key, state);
    // Reached with nothing dropped, it deserves its own turn at dropping something.
    if (!leftBehind) state.leftBehind = undefined;
    return state;
  }

  function edgesBy(from: State, action: Action): Edge[] {
    return resultsOf(setting, from.world, action)
      .map(({ world, ...move }) => ({ ...move, from, to: reach(from, move, world) }))
      .filter(({ to }) => to !== from);
  }

  function expand(state: State): Edge[] {
    const outlook = outlookOf({ setting, world: state.world }, relevance, thorough);
    for (const { id } of outlook.visible) graph.seen.add(id);
    if (state.world.ending !== null) return [];
    const edges = actionsIn(outlook).flatMap((action) => edgesBy(state, action));
    const mayLoseThings = !state.leftBehind && edges.some((it) => isOneWay(it, setting, relevance));
    return [...edges, ...partings(outlook, mayLoseThings).flatMap((it) => edgesBy(state, it))];
  }

  let explored = 0;
  for (const state of known.values()) {
    graph.hitBound = explored === limits.maxStates;
    if (graph.hitBound) break;
    state.edges = distinct(expand(state));
    explored += 1;
    if (explored % PROGRESS_EVERY === 0) limits.onProgress(explored, known.size);
  }
  return { ...graph, states: [...known.values()] };
}

function resultsOf(setting: Setting, before: World, action: Action): (Move & { world: World })[] {
  const { world, ok, encounter: id } = perform(setting, before, action);
  if (id === undefined) return world === before ? [] : [{ action, ok, world }];
  return OUTCOMES.map((outcome) => ({
    action,
    ok,
    encounter: { id, outcome },
    world: finishEncounter(setting, world, id, outcome).world,
  }));
}

function isOneWay({ from, to: { world } }: Edge, setting: Setting, relevance: Relevance): boolean {
  if (world.room === from.world.room || world.ending !== null) return false;
  return !canAlwaysReturn({ setting, world }, from.world.room, relevance);
}

/** Of several phrasings with one result, the first that is not refused. */
function distinct(edges: Edge[]): Edge[] {
  const ranked = edges.toSorted((a, b) => Number(b.ok) - Number(a.ok));
  const isAlike = (a: Edge, b: Edge): boolean =>
    a.to === b.to &&
    a.encounter?.id === b.encounter?.id &&
    a.encounter?.outcome === b.encounter?.outcome;
  return ranked.filter((edge) => edge === ranked.find((other) => isAlike(edge, other)));
}

/** Worlds that differ only in score, or in facts that nothing depends on, are one state. */
function keyOf(world: World, { flags, visits }: Relevance): string {
  return JSON.stringify([
    world.room,
    world.ending,
    world.places,
    world.openness,
    world.flags.filter((flag) => flags.has(flag)),
    world.visited.filter((room) => visits.has(room)),
  ]);
}
