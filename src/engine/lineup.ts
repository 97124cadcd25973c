import { createAdventure } from "../games/adventure/game";
import type { Story } from "../games/adventure/story/schema";
import type { Game, HostGame, MiniGame, Table } from "../games/game";
import { MINI_GAMES } from "../games/list";
import type { Screen } from "../screen";
import type { Save } from "./save";

/** The games of one deployment. */
export interface Lineup {
  title: string;
  adventure: HostGame<unknown>;
  /** Every game in menu order, on offer or not. */
  all: Game<unknown>[];
  offered: Game<unknown>[];
}

/** What every step of a turn has to hand. */
export interface Context {
  lineup: Lineup;
  table: Table;
}

/** A save, and the screen that goes with it. */
export interface Scene {
  save: Save;
  screen: Screen;
}

/** A scene that answers a line. The command is null if the line was not understood. */
export interface Answer extends Scene {
  command: string | null;
}

export function createLineup(story: Story): Lineup {
  const adventure = createAdventure(story);
  const all = [adventure, ...MINI_GAMES];
  return { title: story.title, adventure, all, offered: all };
}

export function offering(lineup: Lineup, gameIds: string[]): Lineup {
  return { ...lineup, offered: lineup.all.filter((game) => gameIds.includes(game.id)) };
}

export function offeredGame(lineup: Lineup, id: string): Game<unknown> | undefined {
  return lineup.offered.find((game) => game.id === id);
}

export function offeredMiniGame(lineup: Lineup, id: string): MiniGame<unknown> | undefined {
  return MINI_GAMES.find((game) => game.id === id && lineup.offered.includes(game));
}

/** With one game on offer there is no menu. */
export function soleGame({ offered }: Lineup): Game<unknown> | undefined {
  return offered.length === 1 ? offered[0] : undefined;
}
