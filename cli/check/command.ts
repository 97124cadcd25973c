import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { type Setting, settingOf } from "../../src/games/adventure/story/setting";
import { loadStory } from "../story/load";
import { errorAt, formatProblem, isError, type Problem } from "../story/problem";
import { faultsOf } from "./faults";
import { mermaidMap } from "./map";
import { describeSearch, describeWalkthrough, verdict } from "./report";
import { shortestWin } from "./routes";
import { longScreens } from "./screens";
import { searchStory } from "./search";
import { walkThrough } from "./walkthrough";

export interface CheckOptions {
  storyPath: string;
  mapPath?: string;
  maxStates?: number;
}

const DEFAULT_MAX_STATES = 200_000;

/** Prints a report on a story, and returns the exit code. */
export async function check(options: CheckOptions): Promise<number> {
  const { storyPath, maxStates = DEFAULT_MAX_STATES } = options;
  const { story, problems, locate } = loadStory(storyPath);
  if (!story) return conclude(problems);

  const setting = settingOf(story);
  problems.push(...writeMap(setting, options));
  const graph = searchStory(setting, { maxStates, onProgress });
  const win = shortestWin(graph);
  const walkthrough = walkThrough(setting, win ?? []);
  if (win) console.log([...describeWalkthrough(setting, walkthrough), ""].join("\n"));
  console.log(describeSearch(graph).join("\n"));

  const findings = [...faultsOf(graph), ...longScreens(graph, walkthrough.opening)];
  if (!win && graph.hitBound) {
    findings.push(errorAt(["endings"], "No win was found within the bound", "Raise --max-states."));
  }
  return conclude([...problems, ...findings.map(locate)]);
}

function onProgress(explored: number, found: number): void {
  console.error(`Searching: ${explored} states explored, ${found - explored} waiting.`);
}

function conclude(problems: Problem[]): number {
  for (const problem of problems) console.log(formatProblem(problem));
  console.log(verdict(problems));
  return problems.some(isError) ? 1 : 0;
}

function writeMap(setting: Setting, { storyPath, mapPath }: CheckOptions): Problem[] {
  if (mapPath === undefined) return [];
  const refusal = (message: string): Problem[] => [
    { severity: "error", file: mapPath, line: null, message, suggestion: "Name another file." },
  ];
  if (existsSync(mapPath) && realpathSync(mapPath) === realpathSync(storyPath)) {
    return refusal("The map would overwrite the story");
  }
  try {
    writeFileSync(mapPath, mermaidMap(setting));
  } catch (error) {
    return refusal(`The map cannot be written (${error instanceof Error ? error.message : error})`);
  }
  console.log(`Wrote the map to ${mapPath}.`);
  return [];
}
