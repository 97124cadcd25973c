import { type Part, prose } from "../../screen";
import type { GameEvent } from "../game";
import { withSeen } from "./edits";
import type { Done } from "./meta";
import { questionAfter, type Reading } from "./parser/reading";
import type { AdventureState, Question } from "./state";
import type { Entity } from "./story/entities";
import { PLAYER } from "./story/schema";
import { own, type Setting } from "./story/setting";
import type { Action } from "./story/verbs";
import { remember } from "./undo";
import { perform, type Result } from "./world/perform";
import { spellAll } from "./world/spelling";
import { contentsOf, entityOf, isInView, placeOf, type Scene, type World } from "./world/world";

type Act = Extract<Reading, { kind: "act" }>;

/** Verbs that a player would not mind having been guessed, whatever the story makes of them. */
const HARMLESS = new Set(["take", "go", "goto", "open", "enter", "climb"]);

export function doActions(setting: Setting, before: AdventureState, reading: Act): Done {
  const { result, played } = performAll(setting, before.world, reading.actions);
  const spelled = spellAll(setting, played);
  const command = reading.command ?? spelled;
  if (reading.guessed && isIrreversible({ setting, world: before.world }, result, played)) {
    const state: AdventureState = { ...before, question: { kind: "confirm", line: command } };
    return { state, parts: [], command: null, ok: false };
  }
  const event = encounterEvent(setting, result.encounter);
  const state: AdventureState = {
    ...withWorld(setting, before, result.world),
    ...pronounsAfter(setting, before, played),
    undo: event ? [] : remember(before.undo, command, before.world, result.world),
    lastCommand: command,
    question: result.incomplete ? askForSecond(setting, spelled, played) : null,
  };
  const parts = [...(reading.guessed ? [prose(`(${command})`)] : []), ...result.parts];
  return { state, parts, command, event, ok: result.ok && !event && result.world.ending === null };
}

export function withWorld(setting: Setting, state: AdventureState, world: World): AdventureState {
  if (world === state.world) return state;
  const lastRoom = world.room === state.world.room ? state.lastRoom : state.world.room;
  return { ...state, world, lastRoom, seen: withSeen(state.seen, { setting, world }) };
}

/** One thing that cannot be taken does not hold up the rest of a list. */
function performAll(
  setting: Setting,
  start: World,
  actions: Action[],
): { result: Result; played: Action[] } {
  let result: Result = { world: start, parts: [], ok: true };
  const played: Action[] = [];
  for (const action of actions) {
    const next = perform(setting, result.world, action);
    const hasMoved = next.world.room !== result.world.room;
    result = { ...next, parts: joined(result.parts, next.parts), ok: result.ok && next.ok };
    played.push(action);
    if (next.encounter || next.incomplete || next.world.ending !== null || hasMoved) break;
  }
  return { result, played };
}

/** "Taken: key." and "Taken: coin." cost less as "Taken: key, coin." */
function joined(earlier: Part[], later: Part[]): Part[] {
  const [label, names] = report(earlier.at(-1));
  const [nextLabel, nextNames] = report(later[0]);
  if (!label || label !== nextLabel) return [...earlier, ...later];
  return [...earlier.slice(0, -1), prose(`${label}: ${names}, ${nextNames}.`), ...later.slice(1)];
}

function report(part: Part | undefined): string[] {
  if (part?.kind !== "prose" || typeof part.text !== "string") return [];
  return /^(Taken|Dropped): ([^.]+)\.$/.exec(part.text)?.slice(1) ?? [];
}

/** Judged by what the actions would really do, since the rules are pure and can be tried out. */
function isIrreversible(before: Scene, { world, encounter }: Result, actions: Action[]): boolean {
  if (encounter || world.ending !== null) return true;
  const isGivenUp = ([id, place]: [string, string | null]): boolean =>
    place !== placeOf(before, id) && (place === null || entityOf(before, place)?.kind === "person");
  if (Object.entries(world.places).some(isGivenUp)) return true;
  const isLost = (id: string): boolean => !isInView({ ...before, world }, id);
  if (contentsOf(before, PLAYER).some(({ id }) => isLost(id))) return true;
  const isHarmless = ({ verb }: Action): boolean =>
    HARMLESS.has(verb) || before.setting.verbs.get(verb)?.passive === true;
  const hasMovedOn = world.room !== before.world.room || world.flags !== before.world.flags;
  return hasMovedOn && !actions.every(isHarmless);
}

function encounterEvent({ story }: Setting, id: string | undefined): GameEvent | undefined {
  const found = own(story.encounters, id ?? "");
  if (id === undefined || !found) return undefined;
  const { game, level, wins, inARow, losses } = found;
  return { kind: "encounter", encounter: { id, game, level, wins, inARow, losses } };
}

function pronounsAfter(
  setting: Setting,
  state: AdventureState,
  actions: Action[],
): Pick<AdventureState, "lastThings" | "lastPerson"> {
  const named = (ids: (string | undefined)[]): Entity[] =>
    ids.flatMap((id) => setting.entities.get(id ?? "") ?? []);
  const nouns = named(
    actions.filter(({ verb }) => !/^(go|goto|say)$/.test(verb)).map(({ noun }) => noun),
  );
  const seconds = named(actions.filter(({ verb }) => verb !== "ask").map(({ second }) => second));
  const things = nouns.filter(({ kind }) => kind !== "person").map(({ id }) => id);
  const person = [...nouns, ...seconds].find(({ kind }) => kind === "person");
  return {
    lastThings: things.length > 0 ? things : state.lastThings,
    lastPerson: person?.id ?? state.lastPerson,
  };
}

function askForSecond(setting: Setting, spelled: string, actions: Action[]): Question {
  const preposition = setting.verbs.get(actions.at(-1)?.verb ?? "")?.preposition ?? "with";
  const start = `${spelled.split("; ").at(-1)} ${preposition}`;
  return questionAfter(start, /^(give|show) /.test(start) ? "whom" : "what");
}
