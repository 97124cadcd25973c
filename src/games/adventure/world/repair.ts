import { listOf, type Outcome, type Reply } from "../story/fields";
import { PLAYER } from "../story/schema";
import { own, type Setting, type Way } from "../story/setting";
import { isPassable } from "./travel";
import { entityOf, holdersOf, type Scene, type World, withPlace, withRoom } from "./world";

/** Fits a world to an edited story, keeping all that still makes sense. */
export function repair(old: Scene): { world: World; returned: string[] } {
  const { setting } = old;
  const scene = { setting, world: withoutLostIds(old) };
  const reachable = reachableRooms(scene);
  if (!reachable.has(scene.world.room)) scene.world = withRoom(scene.world, setting.story.start);

  const returned: string[] = [];
  for (const [id, place] of Object.entries(scene.world.places)) {
    const entity = entityOf(scene, id);
    if (!entity) continue;
    const isLost =
      place === null ? isSpentInVain(scene, id) : isAstray(scene, id, place, reachable);
    if (entity.portable && isLost) {
      scene.world = withPlace(scene, id, PLAYER);
      returned.push(entity.name);
    } else if (isLost || (place === PLAYER && !entity.portable && entity.home !== null)) {
      scene.world = withPlace(scene, id, entity.home ?? scene.world.room);
    }
  }
  return { world: scene.world, returned };
}

function isAstray(scene: Scene, id: string, place: string, reachable: Set<string>): boolean {
  const { setting, world } = scene;
  const isCutOff = world.visited.includes(place) && !reachable.has(place);
  const exists = place === PLAYER || setting.rooms.has(place) || setting.entities.has(place);
  return !exists || isCutOff || holdersOf(scene, id).includes(id);
}

/** Used up by a step that this edition does not count as done, as when its flag is renamed. */
function isSpentInVain({ setting, world }: Scene, id: string): boolean {
  const outcomes = outcomesOf(setting);
  const cleared = outcomes.flatMap((outcome) => listOf(outcome.clear));
  const isDone = (step: Outcome): boolean =>
    listOf(step.set).every((flag) => world.flags.includes(flag) || cleared.includes(flag));
  return !outcomes.some((step) => listOf(step.remove).includes(id) && isDone(step));
}

function withoutLostIds({ setting, world }: Scene): World {
  const places = Object.entries(world.places).filter(([id]) => setting.entities.has(id));
  const openness = Object.entries(world.openness).filter(
    ([id]) => setting.entities.get(id)?.openness,
  );
  return {
    ...world,
    places: Object.fromEntries(places),
    openness: Object.fromEntries(openness),
    visited: world.visited.filter((room) => setting.rooms.has(room)),
    ending: own(setting.story.endings, world.ending ?? "") ? world.ending : null,
  };
}

/**
 * The rooms that the player could have come to in this edition and can leave again. Conditions
 * may once have held, so only missing exits and doors that were never unlocked count against one.
 */
function reachableRooms(scene: Scene): Set<string> {
  const { setting, world } = scene;
  const outcomes = outcomesOf(setting);
  const relocked = new Set(outcomes.flatMap((outcome) => listOf(outcome.lock)));
  const wasPassable = ({ door = "", direction }: Way, room: string): boolean =>
    relocked.has(door) ||
    own(world.openness, door) !== undefined ||
    isPassable({ setting, world: { ...world, room } }, { direction, door });

  const sentTo = outcomes.flatMap((outcome) => listOf(outcome.goto));
  const rooms = new Set([
    setting.story.start,
    ...sentTo.filter((id) => world.visited.includes(id)),
  ]);
  const ruled = new Set([...rooms, ...outcomes.flatMap((it) => listOf(it.goto && it.if?.at))]);
  for (const room of rooms) {
    for (const exit of setting.rooms.get(room)?.exits ?? []) {
      if (exit.to && setting.rooms.has(exit.to) && wasPassable(exit, room)) rooms.add(exit.to);
    }
  }
  const canLeave = (room: string): boolean =>
    ruled.has(room) || (setting.rooms.get(room)?.exits.some((exit) => exit.to) ?? false);
  return new Set([...rooms].filter(canLeave));
}

function outcomesOf({ story, movables }: Setting): Outcome[] {
  const replies: (Reply | undefined)[] = [
    story.rules,
    ...movables.flatMap(({ greeting, topics = [] }) => [greeting, ...topics.map((it) => it.reply)]),
    ...Object.values(story.encounters).flatMap(({ won, lost, left, off }) => [
      won,
      lost,
      left,
      off,
    ]),
  ];
  return replies.flatMap((reply) => (typeof reply === "string" ? [] : listOf(reply)));
}
