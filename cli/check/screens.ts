import { promptFor } from "../../src/games/adventure/prompts";
import type { Setting } from "../../src/games/adventure/story/setting";
import { finishEncounter, perform, type Result } from "../../src/games/adventure/world/perform";
import type { Screen } from "../../src/screen";
import { type Finding, type Path, quoted, warningAt } from "../story/problem";
import { MOST_SEGMENTS, SHORTEN } from "../story/wording";
import { causeOf, commandOf } from "./faults";
import type { Edge, Graph } from "./search";
import { segmentsOf } from "./walkthrough";

interface Reply {
  path: Path;
  label: string;
  screen: Screen;
}

/** Warns of whole screens that need MORE: the opening, and each room and move when first met. */
export function longScreens(graph: Graph, opening: Screen): Finding[] {
  const first: Reply = { path: ["intro"], label: "The first screen", screen: opening };
  const findings = new Map<string, Finding>();
  for (const { path, label, screen } of [first, ...rooms(graph), ...moves(graph)]) {
    const segments = segmentsOf(screen);
    if (segments <= MOST_SEGMENTS || findings.has(path.join())) continue;
    findings.set(path.join(), warningAt(path, `${label} takes ${segments} SMS segments`, SHORTEN));
  }
  return [...findings.values()];
}

function screenOf(setting: Setting, { world, parts }: Result): Screen {
  return { parts, prompt: promptFor({ setting, world }, null) };
}

function rooms({ setting, states }: Graph): Reply[] {
  const earliest = new Map(states.toReversed().map(({ world }) => [world.room, world]));
  return [...earliest].map(([room, world]) => ({
    path: ["rooms", room],
    label: `The room ${quoted(room)}`,
    screen: screenOf(setting, perform(setting, world, { verb: "look" })),
  }));
}

function moves({ setting, states }: Graph): Reply[] {
  const earliest = new Map<string, Edge>();
  for (const edge of states.flatMap(({ edges }) => edges ?? [])) {
    const key = JSON.stringify([edge.from.world.room, edge.action, edge.encounter]);
    if (!earliest.has(key)) earliest.set(key, edge);
  }
  return [...earliest.values()].map((edge) => {
    const { action, encounter, from, to } = edge;
    const result = perform(setting, from.world, action);
    const sequel =
      encounter && finishEncounter(setting, result.world, encounter.id, encounter.outcome);
    return {
      path: action.verb === "go" ? ["rooms", to.world.room] : causeOf(setting, edge),
      label: `The reply to ${quoted(commandOf(setting, edge))}`,
      screen: screenOf(setting, sequel ?? result),
    };
  });
}
