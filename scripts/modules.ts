// Makes the text modules that are loaded beside the Worker. Wrangler runs this before it bundles.
import { mkdirSync, writeFileSync } from "node:fs";
import { compileStory } from "../cli/compile";
import { exitWith } from "../cli/failure";

const storyPath = process.env.TUMBLEWIRE_STORY ?? "stories/tumblewire.yaml";

mkdirSync("build", { recursive: true });
try {
  writeFileSync("build/story.json.txt", compileStory(storyPath));
  console.log(`Story: ${storyPath}`);
} catch (error) {
  exitWith(error);
}
