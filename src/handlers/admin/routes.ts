// The console, and the operator's API. operator/api.ts has its shapes, and operator/client.ts calls it.
import { Hono } from "hono/tiny";
import { errorFields, log } from "../../log";
import { PublishingError } from "../../publishing/publisher";
import { isDailyLimit } from "../../storage/database";
import { discardBody, readBody } from "../body";
import { databaseIsDown } from "../database";
import { type AppContext, type AppEnv, HttpError, PRIVATE, wrongMethod } from "../http";
import { requireOperator } from "./access";
import * as android from "./android";
import * as backup from "./backup";
import * as deployment from "./deployment";
import { consoleFile, consolePage, signIn, signInOrConsole, signOut } from "./pages";
import * as players from "./players";
import * as results from "./results";
import * as stories from "./stories";
import * as telegram from "./telegram";

/** It gives what is to be sent as JSON. */
type Action = (c: AppContext) => Promise<object>;

/** Numbers and names travel in bodies, since addresses get logged. */
const ROUTES: [path: string, actions: { GET?: Action; POST?: Action }][] = [
  ["/deployment", { GET: deployment.describe }],
  ["/gateways", { GET: deployment.gateways }],
  ["/android", { POST: android.register }],
  ["/stories", { GET: stories.list, POST: stories.publish }],
  ["/stories/:id/unpublish", { POST: stories.unpublish }],
  ["/stories/:id/rollback", { POST: stories.rollBack }],
  ["/stories/:id/editions/:number", { GET: stories.edition }],
  ["/results/:id", { GET: results.report }],
  ["/results/:id/players", { GET: results.players }],
  ["/results/:id/board", { GET: results.board, POST: results.hideName }],
  ["/spend", { GET: results.spend }],
  ["/players/status", { POST: players.status }],
  ["/players/erase", { POST: players.erase }],
  ["/telegram", { POST: telegram.register }],
  ["/backup", { GET: backup.index }],
  ["/backup/keys", { GET: backup.keys }],
  ["/backup/saves", { POST: backup.saves }],
  ["/restore/edition", { POST: backup.restoreEdition }],
  ["/restore/story", { POST: backup.restoreStory }],
  ["/restore/saves", { POST: backup.restoreSaves }],
];

/** A story with its source, or one edition from a backup, escaped as JSON. */
const BODY_KILOBYTES = 4096;

export function adminApp(): Hono<AppEnv> {
  const app = new Hono<AppEnv>({ strict: false });
  app.get("/", (c, next) => (c.req.header("Authorization") ? next() : signInOrConsole(c)));
  app.post("/", (c) => withForm(c, signIn));
  app.post("/sign-out", (c) => withForm(c, signOut));

  app.use(async (c, next) => {
    try {
      await requireOperator(c);
    } catch (error) {
      await discardBody(c.req.raw);
      throw error;
    }
    c.set("body", await readBody(c.req.raw, BODY_KILOBYTES));
    await next();
  });
  app.get("/", consolePage);
  app.get("/files/:hash/:name", consoleFile);
  for (const [path, actions] of ROUTES) {
    for (const [method, action] of Object.entries(actions))
      app.on(method, `/api${path}`, (c) => runAction(c, action));
    app.all(`/api${path}`, () => wrongMethod(Object.keys(actions)));
  }
  return app;
}

async function withForm(
  c: AppContext,
  handle: (c: AppContext) => Response | Promise<Response>,
): Promise<Response> {
  c.set("body", await readBody(c.req.raw));
  return handle(c);
}

async function runAction(c: AppContext, action: Action): Promise<Response> {
  try {
    const answer = await action(c);
    return answer instanceof Response ? answer : Response.json(answer, { headers: PRIVATE });
  } catch (error) {
    if (error instanceof PublishingError) throw new HttpError(error.status, error.message);
    if (!(error instanceof Error && error.message.startsWith("D1_"))) throw error;
    log("error", { during: "admin", ...errorFields(error) });
    if (!isDailyLimit(error)) throw databaseIsDown();
    throw new HttpError(503, "The database has reached the free plan's limit, until midnight UTC.");
  }
}
