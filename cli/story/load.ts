import type { Story } from "../../src/games/adventure/story/schema";
import { clashingNames } from "./names";
import { type Finding, isError, type LineRemark, type Problem } from "./problem";
import { readText } from "./read";
import { unknownReferences } from "./references";
import { shapeStory } from "./shape";
import { parseYaml } from "./syntax";
import { unfold } from "./tree";
import { troubleBySms } from "./wording";

export { formatProblem } from "./problem";

export interface Loaded {
  /** Null when any problem is an error. */
  story: Story | null;
  /** In the order of their lines. */
  problems: Problem[];
  /** Gives a finding about the story its file and line. */
  locate(finding: Finding): Problem;
}

/** Reads, compiles and checks a story file. Whatever is wrong with it comes back as a problem. */
export function loadStory(file: string): Loaded {
  const reading = readText(file);
  const syntax = reading.text === null ? null : parseYaml(reading.text);
  const unfolded = syntax?.document ? unfold(syntax.document, syntax.lineAt) : null;
  const shaped = unfolded && unfolded.tree !== null ? shapeStory(unfolded.tree) : null;
  const story = shaped?.story ?? null;

  function locate({ path, ...remark }: Finding): Problem {
    return { file, line: unfolded?.lineOf(path) ?? null, ...remark };
  }

  const remarks: LineRemark[] = [reading, syntax, unfolded].flatMap((step) => step?.remarks ?? []);
  const problems = [
    ...remarks.map((remark) => ({ file, ...remark })),
    ...(shaped?.findings ?? []).map(locate),
    ...(story ? inspect(story) : []).map(locate),
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { story: problems.some(isError) ? null : story, problems, locate };
}

function inspect(story: Story): Finding[] {
  return [...unknownReferences(story), ...clashingNames(story), ...troubleBySms(story)];
}
