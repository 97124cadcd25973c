// The usual design: the same engine, with a KV get and put on every move.
import { Hono } from "hono";
import * as v from "valibot";
import compiledStory from "../../build/story.json.txt";
import { cleanLine } from "../../src/engine/line";
import { createLineup } from "../../src/engine/lineup";
import { SaveSchema } from "../../src/engine/save";
import { playTurn } from "../../src/engine/turn";
import { StorySchema } from "../../src/games/adventure/story/schema";
import { smsPages } from "../../src/render/sms";
import { keyForName } from "../../src/storage/keys";

export * from "./objects";

const lineup = createLineup(v.parse(StorySchema, JSON.parse(compiledStory)));
const StoredSchema = v.object({ save: SaveSchema });

export default new Hono<{ Bindings: { SAVES: KVNamespace } }>().post("/play/:name", async (c) => {
  const key = keyForName(c.req.param("name"));
  const line = cleanLine(await c.req.text());
  if (!line) return c.text("The line is empty.", 400);

  const stored = v.parse(StoredSchema, await c.env.SAVES.get(key, "json"));
  const { save, screen } = playTurn(lineup, stored.save, line, Date.now());
  await c.env.SAVES.put(key, JSON.stringify({ save }));
  return c.text(`${smsPages(screen, 2)[0]}\n`);
});
