import { Hono } from "hono";
import { logError } from "../log";
import { SettingError, settingsOf } from "../settings";
import { readBody } from "./body";
import { answerGateway } from "./gateway";
import { GATEWAYS } from "./gateways/list";
import { health } from "./health";
import { home } from "./home";
import { type AppContext, type AppEnv, Refusal, wrongMethod } from "./http";
import { notesFile } from "./notes";
import { PAGE_FILES, pageFile } from "./page";
import { play } from "./play";

type Handler = (c: AppContext) => Response | Promise<Response>;

export function createApp(title: string): Hono<AppEnv> {
  const app = new Hono<AppEnv>({ strict: false });
  const route = (methods: string[], path: string, handler: Handler): void => {
    app.on(methods, path, handler);
    app.all(path, () => wrongMethod(methods));
  };

  app.use(async (c, next) => {
    c.set("body", await readBody(c.req.raw));
    c.set("settings", settingsOf(c.env));
    await next();
  });

  route(["GET", "POST"], "/play/:name", play);
  route(["GET"], "/", (c) => home(c, title));
  for (const file of PAGE_FILES) route(["GET"], file.path, () => pageFile(file));
  route(["GET"], "/health", health);
  route(["GET"], "/notes/:file", notesFile);
  for (const gateway of GATEWAYS) {
    route(gateway.methods, gateway.path, (c) => answerGateway(c, gateway));
  }

  app.notFound(() => {
    return new Refusal(404, "There is nothing here; play at /play/ and your name.").getResponse();
  });
  app.onError((error) => refusalFor(error).getResponse());
  return app;
}

function refusalFor(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof SettingError) return new Refusal(503, error.message);
  logError("request", error);
  return new Refusal(500, "Something went wrong on our side; your game is as it was.");
}
