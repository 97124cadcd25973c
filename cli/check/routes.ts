import { own } from "../../src/games/adventure/story/setting";
import { hasWon } from "../../src/games/adventure/world/world";
import type { Edge, Graph, State } from "./search";

export type Allows = (edge: Edge) => boolean;

/** For each state that can be reached, the last edge of a shortest route to it. */
export type Routes = Map<State, Edge | null>;

/** An encounter turns out `off` exactly when its game is switched off. */
export function withGamesOff({ setting }: Graph, games: string[]): Allows {
  return ({ encounter }) => {
    if (!encounter) return true;
    const isOff = games.includes(own(setting.story.encounters, encounter.id)?.game ?? "");
    return isOff === (encounter.outcome === "off");
  };
}

export function routesFromStart({ start }: Graph, allows: Allows): Routes {
  const routes: Routes = new Map([[start, null]]);
  for (const state of routes.keys()) {
    for (const edge of state.edges ?? []) {
      if (!routes.has(edge.to) && allows(edge)) routes.set(edge.to, edge);
    }
  }
  return routes;
}

export function routeTo(routes: Routes, state: State): Edge[] {
  const route: Edge[] = [];
  for (let edge = routes.get(state); edge; edge = routes.get(edge.from)) route.push(edge);
  return route.reverse();
}

/** The states that lead to a win, or to a state that the search had no room to explore. */
export function hopefulStates({ setting, states }: Graph, allows: Allows): Set<State> {
  const sources = new Map<State, State[]>(states.map((state) => [state, []]));
  for (const edge of states.flatMap(({ edges }) => edges ?? [])) {
    if (allows(edge)) sources.get(edge.to)?.push(edge.from);
  }
  const hopeful = new Set(
    states.filter(({ world, edges }) => edges === null || hasWon({ setting, world })),
  );
  for (const state of hopeful) {
    for (const source of sources.get(state) ?? []) hopeful.add(source);
  }
  return hopeful;
}

/** A shortest route to a win: by winning every encounter, unless the story asks for a loss. */
export function shortestWin(graph: Graph): Edge[] | null {
  const winning: Allows = ({ encounter }) => !encounter || encounter.outcome === "won";
  for (const allows of [winning, withGamesOff(graph, [])]) {
    const routes = routesFromStart(graph, allows);
    const win = [...routes.keys()].find(({ world }) => hasWon({ setting: graph.setting, world }));
    if (win) return routeTo(routes, win);
  }
  return null;
}
