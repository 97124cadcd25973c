import { listOf, type Outcome } from "../story/fields";
import { PLAYER } from "../story/schema";
import { own } from "../story/setting";
import { soundRooms } from "./reach";
import { entityOf, holdersOf, type Scene, type World, withPlace, withRoom } from "./world";

/** Fits a world to an edited story, keeping all that still makes sense. */
export function repair(old: Scene): { world: World; returned: string[] } {
  const { setting } = old;
  const scene = { setting, world: withoutLostIds(old) };
  const reachable = soundRooms(scene);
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
  const { outcomes, clearedFlags } = setting;
  const isDone = (step: Outcome): boolean =>
    listOf(step.set).every((flag) => world.flags.includes(flag) || clearedFlags.has(flag));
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
