import { type Entity, nameFromId } from "../story/entities";
import type { Setting } from "../story/setting";
import type { Action } from "../story/verbs";

/** The one spelling of an action, which the parser reads back as the same action. */
export function spell(setting: Setting, { verb, noun, second }: Action): string {
  const words = [nameFromId(verb)];
  if (noun !== undefined) words.push(spellNoun(setting, verb, noun));
  if (second !== undefined) {
    words.push(setting.verbs.get(verb)?.preposition ?? "with", spellNoun(setting, "", second));
  }
  return words.join(" ").toLowerCase();
}

export function spellAll(setting: Setting, actions: Action[]): string {
  return actions.map((action) => spell(setting, action)).join("; ");
}

function spellNoun(setting: Setting, verb: string, id: string): string {
  if (verb === "go" || verb === "say") return nameFromId(id);
  const entity = verb === "goto" ? undefined : setting.entities.get(id);
  return entity ? uniqueName(setting, entity) : (setting.rooms.get(id)?.name ?? nameFromId(id));
}

/** Its name, or its id if another thing has the same name. */
export function uniqueName({ movables }: Setting, entity: Entity): string {
  if (entity.kind === "scenery") return entity.name;
  const isShared = movables.some((other) => other !== entity && other.name === entity.name);
  return isShared ? nameFromId(entity.id) : entity.name;
}
