import { type AdventureState, type Progress, type Stamp, stateFrom } from "./state";
import type { Story } from "./story/schema";
import type { Setting } from "./story/setting";
import { repair } from "./world/repair";
import { initialWorld, inView, type Scene } from "./world/world";

// A save may have been made with an earlier edition of the story, or with another story.

const LANDMARKS = 8;

/** FNV-1a. It only has to notice a change. */
function hash(value: unknown): string {
  let result = 0x811c9dc5;
  const text = JSON.stringify(value);
  for (let index = 0; index < text.length; index++) {
    result = Math.imul(result ^ text.charCodeAt(index), 0x01000193);
  }
  return (result >>> 0).toString(36);
}

function landmarksOf(story: Story): string[] {
  return Object.values(story.rooms).map((room) => hash(room.description));
}

export function stampOf(story: Story): Stamp {
  const landmarks = landmarksOf(story).slice(0, LANDMARKS);
  return { title: story.title, edition: hash(story), landmarks };
}

/** Ids prove nothing, since two stories may both have a `hall`. The title or the prose must match. */
function isEditionOf(story: Story, earlier: Stamp): boolean {
  if (earlier.title === story.title) return true;
  const landmarks = new Set(landmarksOf(story));
  const kept = earlier.landmarks.filter((landmark) => landmarks.has(landmark));
  return kept.length * 2 > earlier.landmarks.length;
}

export function withSeen(seen: string[], scene: Scene): string[] {
  const fresh = inView(scene).filter(({ id, kind }) => kind !== "scenery" && !seen.includes(id));
  return fresh.length > 0 ? [...seen, ...fresh.map(({ id }) => id)] : seen;
}

export function beginning(setting: Setting, story: Stamp): Progress {
  const world = initialWorld(setting);
  return { story, world, seen: withSeen([], { setting, world }) };
}

export interface Update {
  state: AdventureState;
  /** What the player must be told before playing on. */
  change?: "moved" | "new story" | "old story";
  /** Names of things that were put in the player's hands, their places being gone. */
  returned: string[];
}

export function bringUpToDate(setting: Setting, stamp: Stamp, state: AdventureState): Update {
  if (state.story.edition === stamp.edition) return { state, returned: [] };
  if (isEditionOf(setting.story, state.story))
    return carryOver(setting, stamp, state, state.shelved);
  const shelved = { story: state.story, world: state.world, seen: state.seen };
  if (state.shelved && isEditionOf(setting.story, state.shelved.story)) {
    return { ...carryOver(setting, stamp, state.shelved, shelved), change: "old story" };
  }
  return {
    state: stateFrom(beginning(setting, stamp), shelved),
    change: "new story",
    returned: [],
  };
}

function carryOver(
  setting: Setting,
  story: Stamp,
  old: Progress,
  shelved: Progress | null,
): Update {
  const { world, returned } = repair({ setting, world: old.world });
  const stillThere = old.seen.filter((id) => setting.entities.has(id));
  const seen = withSeen(stillThere, { setting, world });
  const change = world.room === old.world.room ? undefined : "moved";
  return { state: stateFrom({ story, world, seen }, shelved), change, returned };
}
