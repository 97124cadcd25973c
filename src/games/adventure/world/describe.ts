import { heading, type Part, prose } from "../../../screen";
import type { Entity } from "../story/entities";
import { PLAYER } from "../story/schema";
import { own } from "../story/setting";
import { listedExits, textNow } from "./conditions";
import {
  contentsOf,
  currentRoom,
  holdersOf,
  inView,
  isShut,
  ownerOf,
  type Scene,
  scoreOf,
} from "./world";

/** "the lantern", but "Mabel". */
export function the({ name }: Entity): string {
  return /^(\p{Lu}|(the|an?|your|some|el|l[ae]s?|los|un[ae]?) |l['’])/u.test(name)
    ? name
    : `the ${name}`;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function namesOf(entities: Entity[]): string {
  return entities.map((entity) => entity.name).join(", ");
}

/** What is lying about or standing here, as the room lists it. */
export function listedHere(scene: Scene): Entity[] {
  return inView(scene).filter(
    ({ id, listed }) => listed && !holdersOf(scene, id).includes(PLAYER) && !ownerOf(scene, id),
  );
}

export function describeRoom(scene: Scene, length: "full" | "brief"): Part[] {
  const room = currentRoom(scene);
  const text = textNow(scene, length === "full" ? room.description : room.brief);
  const listed = listedHere(scene);
  const here = listed.length > 0 ? `Here: ${namesOf(listed)}. ` : "";
  return [heading(room.name), ...(text ? [prose(text)] : []), prose(here + exitsInBrief(scene))];
}

export function exitsInBrief(scene: Scene): string {
  const directions = listedExits(scene).map((exit) => exit.direction);
  return `Exits: ${directions.join(", ") || "none"}.`;
}

/** With the names of the rooms that the player has been in. */
export function exitsInFull(scene: Scene): string {
  const exits = listedExits(scene).map(({ direction, to = "" }) => {
    const room = scene.world.visited.includes(to) ? scene.setting.rooms.get(to) : undefined;
    return room ? `${direction} (${room.name})` : direction;
  });
  return `Exits: ${exits.join(", ") || "none"}.`;
}

export function describeInventory(scene: Scene): string {
  const carried = contentsOf(scene, PLAYER).map((entity) => {
    const contents = isShut(scene, entity.id) ? [] : contentsOf(scene, entity.id);
    return contents.length > 0 ? `${entity.name} (with ${namesOf(contents)})` : entity.name;
  });
  return carried.length > 0 ? `You have: ${carried.join(", ")}.` : "You carry nothing.";
}

/** What can be seen in it or on it, if anything. */
export function describeContents(scene: Scene, entity: Entity): string | undefined {
  const contents = isShut(scene, entity.id) ? [] : contentsOf(scene, entity.id);
  if (contents.length === 0) return undefined;
  const holder = entity.kind === "person" ? `${sentence(the(entity))} has` : "It holds";
  return `${holder}: ${namesOf(contents)}.`;
}

export function describeScore(scene: Scene): string {
  const most = Object.values(scene.setting.story.score).reduce((sum, points) => sum + points, 0);
  if (most > 0) return `Score: ${scoreOf(scene)} of ${most}.`;
  return `Places seen: ${scene.world.visited.length} of ${scene.setting.rooms.size}.`;
}

export function describeEnding(scene: Scene): Part[] {
  const ending = own(scene.setting.story.endings, scene.world.ending ?? "");
  const text = textNow(scene, ending?.text);
  const verdict = ending?.win ? "You have won!" : "The story is over.";
  return [...(text ? [prose(text)] : []), prose(`${verdict} ${describeScore(scene)}`)];
}
