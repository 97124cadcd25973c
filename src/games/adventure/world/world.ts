import * as v from "valibot";
import type { Entity, Openness } from "../story/entities";
import { mapOf } from "../story/fields";
import { PLAYER } from "../story/schema";
import { own, type Place, type Setting } from "../story/setting";

/** Only what differs from the story, with keys and lists sorted: equal worlds have equal JSON. */
export const WorldSchema = v.object({
  room: v.string(),
  /** Where things and people have moved to; null is out of the story. */
  places: mapOf(v.string(), v.nullable(v.string())),
  openness: mapOf(v.string(), v.picklist(["open", "closed", "locked"])),
  flags: v.array(v.string()),
  /** Flags whose points have been earned, even if since cleared. */
  scored: v.array(v.string()),
  visited: v.array(v.string()),
  ending: v.nullable(v.string()),
});
export type World = v.InferOutput<typeof WorldSchema>;

/** A story and how it stands. */
export interface Scene {
  setting: Setting;
  world: World;
}

/** Deeper than this, things are taken to be inside each other in a ring. */
const MAX_NESTING = 12;

export function initialWorld({ story }: Setting): World {
  const room = story.start;
  return { room, places: {}, openness: {}, flags: [], scored: [], visited: [room], ending: null };
}

export function currentRoom({ setting, world }: Scene): Place {
  const room = setting.rooms.get(world.room);
  if (!room) throw new Error(`The story has no room "${world.room}".`);
  return room;
}

export function entityOf({ setting }: Scene, id: string | undefined): Entity | undefined {
  return id === undefined ? undefined : setting.entities.get(id);
}

export function placeOf(scene: Scene, id: string): string | null {
  const moved = own(scene.world.places, id);
  return moved === undefined ? (entityOf(scene, id)?.home ?? null) : moved;
}

export function opennessOf(scene: Scene, id: string): Openness | undefined {
  return own(scene.world.openness, id) ?? entityOf(scene, id)?.openness;
}

export function isShut(scene: Scene, id: string): boolean {
  return (opennessOf(scene, id) ?? "open") !== "open";
}

/** What it is in, what that is in, and so on outwards. */
export function holdersOf(scene: Scene, id: string): string[] {
  const holders: string[] = [];
  let holder = placeOf(scene, id);
  while (holder !== null && holders.length < MAX_NESTING) {
    holders.push(holder);
    holder = placeOf(scene, holder);
  }
  return holders;
}

export function isInView(scene: Scene, id: string): boolean {
  return isWithinReach(scene, id) || currentRoom(scene).exits.some((exit) => exit.door === id);
}

/** Every turn asks this of every thing, so it stops at the first room and builds no list. */
function isWithinReach(scene: Scene, id: string): boolean {
  let holder = placeOf(scene, id);
  for (let depth = 0; holder !== null && depth < MAX_NESTING; depth++) {
    if (holder === PLAYER || holder === scene.world.room) return true;
    if (!scene.setting.entities.has(holder) || isShut(scene, holder)) return false;
    holder = placeOf(scene, holder);
  }
  return false;
}

/** In hand, or in something open that is. */
export function isCarried(scene: Scene, id: string): boolean {
  return holdersOf(scene, id).includes(PLAYER) && isInView(scene, id);
}

/** Everything the player can refer to: things and people, then the room's scenery. */
export function inView(scene: Scene): Entity[] {
  const { exits, scenery } = currentRoom(scene);
  const doors = exits.map((exit) => exit.door);
  const movables = scene.setting.movables.filter(
    ({ id }) => isWithinReach(scene, id) || doors.includes(id),
  );
  return [...movables, ...scenery];
}

export function contentsOf(scene: Scene, place: string): Entity[] {
  return scene.setting.movables.filter((entity) => placeOf(scene, entity.id) === place);
}

/** The person who has it, if anyone does. */
export function ownerOf(scene: Scene, id: string): Entity | undefined {
  const holders = holdersOf(scene, id).map((holder) => entityOf(scene, holder));
  return holders.find((holder) => holder?.kind === "person");
}

export function scoreOf({ setting, world }: Scene): number {
  return world.scored.reduce((sum, flag) => sum + (own(setting.story.score, flag) ?? 0), 0);
}

export function hasWon({ setting, world }: Scene): boolean {
  return world.ending !== null && own(setting.story.endings, world.ending)?.win === true;
}

export function withPlace(scene: Scene, id: string, place: string | null): World {
  const { world } = scene;
  return { ...world, places: differing(world.places, id, place, entityOf(scene, id)?.home) };
}

export function withOpenness(scene: Scene, id: string, openness: Openness): World {
  const { world } = scene;
  const original = entityOf(scene, id)?.openness;
  return { ...world, openness: differing(world.openness, id, openness, original) };
}

export function withRoom(world: World, room: string): World {
  return { ...world, room, visited: including(world.visited, room) };
}

export function including(list: string[], item: string): string[] {
  return list.includes(item) ? list : [...list, item].sort();
}

function differing<Value>(
  record: Record<string, Value>,
  id: string,
  value: Value,
  original: Value | undefined,
): Record<string, Value> {
  const entries = Object.entries(record).filter(([key]) => key !== id);
  if (value !== original) entries.push([id, value]);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}
