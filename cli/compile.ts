import { Failure } from "./failure";
import { formatProblem, loadStory } from "./story/load";

/** A story file as the JSON that the Worker loads. Warnings are printed; errors are thrown. */
export function compileStory(path: string): string {
  const { story, problems } = loadStory(path);
  const report = problems.map(formatProblem).join("\n");
  if (!story) throw new Failure(report);
  if (report) console.error(report);
  return JSON.stringify(story);
}
