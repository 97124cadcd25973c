import { PLAYER, type Story } from "../../src/games/adventure/story/schema";
import { own } from "../../src/games/adventure/story/setting";
import { ANYTHING } from "../../src/games/adventure/story/verbs";
import { errorAt, type Finding, quoted } from "./problem";
import { entriesAt, type Located, outcomesOf } from "./survey";

/** Ids and names that cannot mean what the author wants them to. */
export function clashingNames(story: Story): Finding[] {
  return [...clashingIds(story), ...ringsOfThings(story)];
}

function placesOf(story: Story): (Located<{ name?: string }> & { id: string })[] {
  return [
    ...entriesAt(["rooms"], story.rooms),
    ...entriesAt(["things"], story.things),
    ...entriesAt(["people"], story.people),
  ];
}

function clashingIds(story: Story): Finding[] {
  const advice = 'Choose another id. With "name", players can still call it the same.';
  const sections = new Map<string, string>();
  return placesOf(story).flatMap(({ id, path }) => {
    if (id === PLAYER || id === ANYTHING) {
      return [errorAt(path, `${quoted(id)} has a meaning of its own in rules`, advice)];
    }
    const section = sections.get(id);
    sections.set(id, String(path[0]));
    return section ? [errorAt(path, `${quoted(id)} is also an id under ${section}`, advice)] : [];
  });
}

function ringsOfThings(story: Story): Finding[] {
  const advice = "Put it in a room, or in something that is in one.";
  const findings: Finding[] = [];
  const reachedFrom = new Map<string, string>();
  for (const first of Object.keys(story.things)) {
    let id: string | undefined = first;
    while (id !== undefined && !reachedFrom.has(id)) {
      reachedFrom.set(id, first);
      id = own(story.rooms, id) ? undefined : own(story.things, id)?.in;
    }
    if (id !== undefined && reachedFrom.get(id) === first) {
      findings.push(errorAt(["things", id, "in"], `${quoted(id)} is inside itself`, advice));
    }
  }
  const moves = outcomesOf(story).flatMap(({ path, value }) =>
    entriesAt([...path, "move"], value.move),
  );
  for (const { id, path } of moves.filter((move) => move.id === move.value)) {
    findings.push(errorAt(path, `${quoted(id)} would be inside itself`, advice));
  }
  return findings;
}
