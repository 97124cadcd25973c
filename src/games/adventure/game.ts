import { type Part, prose, type Screen } from "../../screen";
import type { HostGame, Step } from "../game";
import { withWorld } from "./acting";
import { beginning, bringUpToDate, stampOf, type Update } from "./edits";
import { describeOpening, describeScene } from "./meta";
import { lexiconOf } from "./parser/lexicon";
import { playLine } from "./play";
import { promptFor } from "./prompts";
import { HOW_TO_PLAY } from "./remarks";
import { type AdventureState, AdventureStateSchema, stateFrom } from "./state";
import type { Story } from "./story/schema";
import { settingOf } from "./story/setting";
import { describeRoom, describeScore } from "./world/describe";
import { finishEncounter } from "./world/perform";
import { currentRoom, hasWon, type Scene, scoreOf } from "./world/world";

const FIRST_STEPS = "Try LOOK or HINT";

const NOTICES = {
  moved: "The story has been changed, and you have been moved.",
  "new story": "There is a new story here.",
  "old story": "Your earlier story is back, where you left it.",
};

export function createAdventure(story: Story): HostGame<AdventureState> {
  const setting = settingOf(story);
  const lexicon = lexiconOf(setting);
  const stamp = stampOf(story);

  const update = (state: AdventureState): Update => bringUpToDate(setting, stamp, state);
  const sceneOf = (state: AdventureState): Scene => ({ setting, world: update(state).state.world });
  const screenOf = (state: AdventureState, parts: Part[]): Screen => ({
    parts,
    prompt: promptFor(sceneOf(state), state.question),
  });

  function opening(state: AdventureState, notices: Part[]): Step<AdventureState> {
    const { parts, prompt } = screenOf(state, [...notices, ...describeOpening(sceneOf(state))]);
    return { state, screen: { parts, prompt: { ...prompt, hint: FIRST_STEPS } } };
  }

  function resume(updated: Update): Step<AdventureState> {
    const { state } = updated;
    if (updated.change === "new story") return opening(state, noticesOf(updated));
    return {
      state,
      screen: screenOf(state, [...noticesOf(updated), ...describeScene(sceneOf(state))]),
    };
  }

  return {
    id: "adventure",
    title: "Adventure",
    names: ["adventure"],
    schema: AdventureStateSchema,

    open(saved) {
      if (!saved) return opening(stateFrom(beginning(setting, stamp), null), []);
      return resume(update({ ...saved, question: null }));
    },

    play(saved, line) {
      const updated = update(saved);
      // The line was meant for somewhere else, so it is not played.
      if (updated.change) return { ...resume(updated), command: null };
      const { state, parts, command, event } = playLine(setting, lexicon, updated.state, line.text);
      const screen = screenOf(state, [...noticesOf(updated), ...parts]);
      return { state, screen, command, ...(event && { event }) };
    },

    afterEncounter(saved, id, outcome) {
      const updated = update(saved);
      if (updated.change && updated.change !== "moved") return resume(updated);
      const { world, parts } = finishEncounter(setting, updated.state.world, id, outcome);
      const state = { ...withWorld(setting, updated.state, world), undo: [], question: null };
      const isLost = parts.length === 0 || (updated.change && world.ending === null);
      const room = isLost ? describeRoom({ setting, world }, "brief") : [];
      return { state, screen: screenOf(state, [...noticesOf(updated), ...parts, ...room]) };
    },

    show: (state) => resume(update(state)).screen,
    rules: () => [prose(HOW_TO_PLAY)],
    score: (state) => [prose(describeScore(sceneOf(state)))],
    interrupt: (state) => ({ ...state, question: null }),
    whereabouts: (state) => `You were in ${currentRoom(sceneOf(state)).name}.`,

    view(state) {
      const scene = sceneOf(state);
      return { room: currentRoom(scene).name, score: scoreOf(scene), won: hasWon(scene) };
    },
  };
}

function noticesOf({ change, returned }: Update): Part[] {
  const notices = change ? [NOTICES[change]] : [];
  if (returned.length > 0) notices.push(`Back in your hands: ${returned.join(", ")}.`);
  return notices.map(prose);
}
