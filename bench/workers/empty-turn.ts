// The most that any design can do which puts each move on disk before it answers.
import { Hono } from "hono";
import type { Player } from "./objects";

export * from "./objects";

const app = new Hono<{ Bindings: { PLAYERS: DurableObjectNamespace<Player> } }>();

export default app.post("/play/:name", async (c) => {
  const player = c.env.PLAYERS.getByName(c.req.param("name"));
  return c.text(await player.echo(await c.req.text()));
});
