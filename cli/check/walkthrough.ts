import { cleanLine } from "../../src/engine/line";
import { createAdventure } from "../../src/games/adventure/game";
import type { Setting } from "../../src/games/adventure/story/setting";
import { spell } from "../../src/games/adventure/world/spelling";
import { Dice } from "../../src/games/dice";
import type { Table } from "../../src/games/game";
import { countSegments } from "../../src/render/gsm";
import { smsPages } from "../../src/render/sms";
import type { Screen } from "../../src/screen";
import { MOST_SEGMENTS } from "../story/wording";
import type { Move } from "./search";

export interface Walkthrough {
  opening: Screen;
  /** For each move, the segments of its reply and of what follows its encounter, if any. */
  steps: { move: Move; segments: number[] }[];
  /** Whether the commands, typed into the real parser, won the story. */
  isConfirmed: boolean;
}

export function segmentsOf(screen: Screen): number {
  return smsPages(screen, MOST_SEGMENTS).reduce((sum, page) => sum + countSegments(page), 0);
}

/** Types the moves into the game as a player would, and notes what each reply costs. */
export function walkThrough(setting: Setting, moves: Move[]): Walkthrough {
  const game = createAdventure(setting.story);
  const table: Table = { dice: new Dice({ generator: [1, 2, 3, 4], bags: {} }), playerName: null };
  let step = game.open(undefined, table);
  const opening = step.screen;

  const steps = moves.map((move) => {
    const line = cleanLine(spell(setting, move.action));
    if (line) step = game.play(step.state, line, table);
    const segments = [segmentsOf(step.screen)];
    if (move.encounter) {
      step = game.afterEncounter(step.state, move.encounter.id, move.encounter.outcome, table);
      segments.push(segmentsOf(step.screen));
    }
    return { move, segments };
  });
  return { opening, steps, isConfirmed: game.view(step.state)?.won === true };
}
