import type { Entity } from "../../src/games/adventure/story/entities";
import { listOf, type Reply } from "../../src/games/adventure/story/fields";
import { DIRECTIONS } from "../../src/games/adventure/story/schema";
import type { Trigger } from "../../src/games/adventure/story/setting";
import { type Action, ANYTHING } from "../../src/games/adventure/story/verbs";
import {
  currentRoom,
  isCarried,
  isInView,
  opennessOf,
  type Scene,
} from "../../src/games/adventure/world/world";
import { hasEffect, type Relevance } from "./relevance";

/** What the player faces in one state, and how much of it the search tries. */
export interface Outlook {
  scene: Scene;
  relevance: Relevance;
  visible: Entity[];
  thorough: boolean;
}

export function outlookOf(scene: Scene, relevance: Relevance, thorough: boolean): Outlook {
  const visible = scene.setting.movables.filter(({ id }) => isInView(scene, id));
  return { scene, relevance, visible, thorough };
}

/** Every action that could change the world, other than putting things down. */
export function actionsIn(outlook: Outlook): Action[] {
  const actions = [
    ...currentRoom(outlook.scene).exits.map(({ direction }) => ({ verb: "go", noun: direction })),
    ...outlook.relevance.triggers.flatMap((trigger) => triggering(outlook, trigger)),
    ...outlook.visible.flatMap((entity) => [...handling(outlook, entity), ...talking(entity)]),
  ];
  const spelt = ({ verb, noun, second }: Action): string => `${verb} ${noun} ${second}`;
  return [...new Map(actions.map((action) => [spelt(action), action])).values()];
}

/** The ways to put things down. `mayLoseThings` means that the player may never be back. */
export function partings(outlook: Outlook, mayLoseThings: boolean): Action[] {
  const { scene, relevance, visible, thorough } = outlook;
  const containers = visible.filter(({ container }) => container);
  return visible
    .filter(({ id }) => isCarried(scene, id))
    .flatMap(({ id }) => {
      const isWanted = (place: string): boolean =>
        thorough || relevance.placings.has(`${id} ${place}`);
      const puts = containers
        .filter((container) => isWanted(container.id))
        .map((container) => ({ verb: "put", noun: id, second: container.id }));
      const isAtRisk = mayLoseThings && relevance.useful.has(id);
      const drops = isAtRisk || relevance.burdens.has(id) || isWanted(scene.world.room);
      return drops ? [{ verb: "drop", noun: id }, ...puts] : puts;
    });
}

function handling({ scene, relevance, thorough }: Outlook, { id, portable }: Entity): Action[] {
  const verbs = portable && (thorough || relevance.useful.has(id)) ? ["take"] : [];
  const openness = opennessOf(scene, id);
  if (openness && (thorough || relevance.watchedDoors.has(id))) {
    verbs.push("open", "close", "lock", "unlock");
  } else if (openness && openness !== "open") {
    verbs.push("open");
  }
  return verbs.map((verb) => ({ verb, noun: id }));
}

function talking({ id, greeting, topics = [] }: Entity): Action[] {
  const asks = topics
    .filter(({ reply }) => changesThings(reply))
    .map((topic) => ({ verb: "ask", noun: id, second: topic.id }));
  return changesThings(greeting) ? [{ verb: "talk", noun: id }, ...asks] : asks;
}

function changesThings(reply: Reply | undefined): boolean {
  return typeof reply === "object" && listOf(reply).some(hasEffect);
}

function triggering({ scene, visible }: Outlook, { verb, noun, second, rule }: Trigger): Action[] {
  if (rule.if?.at && !listOf(rule.if.at).includes(scene.world.room)) return [];
  const things = (id: string | undefined): (string | undefined)[] => {
    if (id !== ANYTHING) return id === undefined || isInView(scene, id) ? [id] : [];
    return [...visible, ...currentRoom(scene).scenery].map((entity) => entity.id);
  };
  const words = (word: string | undefined, any: readonly string[]): (string | undefined)[] =>
    word === ANYTHING ? [...any] : [word];

  let nouns = verb === "say" ? [noun] : things(noun);
  if (verb === "go") nouns = words(noun, DIRECTIONS);
  if (verb === "goto") nouns = words(noun, scene.world.visited);
  const seconds = verb === "ask" ? [second] : things(second);
  return nouns.flatMap((first) => seconds.map((other) => ({ verb, noun: first, second: other })));
}
