import { loadStory } from "../../cli/story/load";
import { cleanLine } from "../../src/engine/line";
import { createLineup, offering } from "../../src/engine/lineup";
import { newSave } from "../../src/engine/save";
import { publicFacts } from "../../src/engine/seat";
import { currentScreen, playTurn } from "../../src/engine/turn";
import { GAME_IDS } from "../../src/games/list";
import { smsPages } from "../../src/render/sms";
import { speechText } from "../../src/render/speech";
import { terminalText } from "../../src/render/terminal";
import { seedFrom } from "./table";

export const builtInStory = loadStory("stories/tumblewire.yaml").story;
const builtInLineup = createLineup(builtInStory);

/** One player at the real engine, with no Worker in between. */
export function newSession({ seed = 1, story = undefined, games = GAME_IDS } = {}) {
  const session = {
    lineup: offering(story ? createLineup(story) : builtInLineup, games),
    save: newSave(seedFrom(seed), 0),
    now: 0,
    look: () => describe(currentScreen(session.lineup, session.save), null),
    /** Plays each line in order, and describes the last screen. */
    send: (...lines) => lines.map(play).at(-1),
  };

  function play(text) {
    const turn = playTurn(session.lineup, session.save, cleanLine(text), session.now);
    session.save = turn.save ?? newSave(seedFrom(seed + 1), session.now);
    return describe(turn.screen, turn.command);
  }

  function describe(screen, command) {
    return {
      screen,
      command,
      choices: screen.prompt.choices,
      ...publicFacts(session.save, session.lineup),
      pages: smsPages(screen, 2),
      terminal: terminalText(screen),
      speech: speechText(screen),
    };
  }

  return session;
}
