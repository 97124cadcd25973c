import type { AdventureState } from "../state";
import type { Entity } from "../story/entities";
import type { Setting } from "../story/setting";
import { isListed } from "../world/conditions";
import { isPassable } from "../world/travel";
import { inView, type Scene } from "../world/world";
import type { Lexicon, Names } from "./lexicon";
import { stem } from "./words";

/** All that the parser may know. What the player has not met is not in it, so cannot slip out. */
export interface Scope extends Scene {
  lexicon: Lexicon;
  state: AdventureState;
  visible: Entity[];
  here: Names[];
  /** Things and people seen before, and not in view now. */
  elsewhere: Names[];
  /** Rooms visited, and their neighbours that the player has been told of or can walk into. */
  rooms: Names[];
}

export function scopeOf(setting: Setting, lexicon: Lexicon, state: AdventureState): Scope {
  const scene = { setting, world: state.world };
  const visible = inView(scene);
  const ids = new Set(visible.map(({ id }) => id));
  return {
    ...scene,
    lexicon,
    state,
    visible,
    here: lookUp(lexicon.entities, ids),
    elsewhere: lookUp(
      lexicon.entities,
      state.seen.filter((id) => !ids.has(id)),
    ),
    rooms: lookUp(lexicon.rooms, knownRooms(scene, lexicon)),
  };
}

function lookUp(index: Map<string, Names>, ids: Iterable<string>): Names[] {
  return [...ids].map((id) => index.get(id)).filter((names) => names !== undefined);
}

function knownRooms({ setting, world }: Scene, lexicon: Lexicon): Set<string> {
  const rooms = new Set(world.visited);
  for (const room of world.visited) {
    for (const exit of setting.rooms.get(room)?.exits ?? []) {
      if (!exit.to || rooms.has(exit.to)) continue;
      const there = { setting, world: { ...world, room } };
      const isSignposted = lexicon.signposts.get(room)?.includes(exit.to) && isListed(there, exit);
      if (isSignposted || isPassable(there, exit)) rooms.add(exit.to);
    }
  }
  return rooms;
}

export function peopleIn(scope: Scope): Entity[] {
  return scope.visible.filter((entity) => entity.kind === "person");
}

/** Whether the word is part of a name that the player knows. */
export function isNameWord(scope: Scope, word: string): boolean {
  const key = stem(word);
  const has = (names: Names): boolean => names.words.has(key);
  return scope.here.some(has) || scope.rooms.some(has) || scope.elsewhere.some(has);
}
