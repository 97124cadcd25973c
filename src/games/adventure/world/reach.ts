import { type Condition, listOf } from "../story/fields";
import { PLAYER } from "../story/schema";
import { own, type Way } from "../story/setting";
import { isPassable } from "./travel";
import { entityOf, type Scene } from "./world";

/**
 * The rooms that the player is not cut off in, in an edited story: those that they could have come
 * to and can leave again, and, if there is a way back to the start, those within their own reach.
 */
export function soundRooms(scene: Scene): Set<string> {
  const { setting, world } = scene;
  const { start } = setting.story;
  const { outcomes } = setting;
  const sentTo = outcomes.flatMap((outcome) => listOf(outcome.goto));
  const origins = [start, ...sentTo.filter((id) => world.visited.includes(id))];
  const ruled = new Set([...origins, ...outcomes.flatMap((it) => listOf(it.goto && it.if?.at))]);
  const canLeave = (room: string): boolean =>
    ruled.has(room) || (setting.rooms.get(room)?.exits.some((exit) => exit.to) ?? false);

  const fromHere = roomsFrom(scene, [world.room]);
  const rooms = [...roomsFrom(scene, origins), ...(fromHere.has(start) ? fromHere : [])];
  return new Set(rooms.filter(canLeave));
}

/** Follows every exit that is open or may once have been. */
function roomsFrom(scene: Scene, origins: string[]): Set<string> {
  const { setting, world } = scene;
  const { outcomes, clearedFlags } = setting;
  const relocked = new Set(outcomes.flatMap((outcome) => listOf(outcome.lock)));

  const mayHaveHeld = (condition: Condition | undefined): boolean =>
    listOf(condition?.flag).every((flag) => world.flags.includes(flag) || clearedFlags.has(flag)) &&
    listOf(condition?.has).every((id) => mayHaveCarried(scene, id));
  const mayHaveOpened = ({ door = "", direction }: Way, room: string): boolean =>
    relocked.has(door) ||
    own(world.openness, door) !== undefined ||
    isPassable({ setting, world: { ...world, room } }, { direction, door });

  const rooms = new Set(origins);
  for (const room of rooms) {
    for (const exit of setting.rooms.get(room)?.exits ?? []) {
      const wasOpen = mayHaveHeld(exit.if) && mayHaveOpened(exit, room);
      if (exit.to && setting.rooms.has(exit.to) && wasOpen) rooms.add(exit.to);
    }
  }
  return rooms;
}

function mayHaveCarried(scene: Scene, id: string): boolean {
  return own(scene.world.places, id) !== undefined || entityOf(scene, id)?.home === PLAYER;
}
