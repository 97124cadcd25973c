// Writes the JSON Schema that lets an editor complete and check a story file:
//
//   npx tsx scripts/story-schema.ts [FILE]

import { writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { StorySchema } from "../src/games/adventure/story/schema";

const target = process.argv[2] ?? new URL("../stories/story.schema.json", import.meta.url);
writeFileSync(target, `${JSON.stringify(toJsonSchema(StorySchema), null, 2)}\n`);
