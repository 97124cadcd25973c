// The ceiling: a Worker that does nothing but answer.
import { Hono } from "hono";

export * from "./objects";

export default new Hono().post("/play/:name", async (c) => c.text(await c.req.text()));
