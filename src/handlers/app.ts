import { Hono } from "hono/tiny";
import { type Catalog, withSettings } from "../engine/catalog";
import { errorFields, log } from "../log";
import { SettingError, settingsOf } from "../settings";
import { adminApp } from "./admin/routes";
import { readBody } from "./body";
import { fullCatalog } from "./database";
import { GATEWAYS } from "./gateways/list";
import { type AppContext, type AppEnv, HttpError, wrongMethod } from "./http";
import { handleGateway } from "./phone/gateway";
import { board } from "./web/board";
import { health } from "./web/health";
import { home } from "./web/home";
import { PAGE_FILES, pageFile } from "./web/page-files";
import { handlePlay } from "./web/play";
import { poster } from "./web/poster";

const ADMIN_PATH = /^\/admin(\/|$)/;

type Handler = (c: AppContext) => Response | Promise<Response>;

export interface AppOptions {
  catalog: Catalog;
  /** A WAV file that a game's figure refers to. */
  soundNamed(fileName: string): Uint8Array | undefined;
}

export function createApp({ catalog, soundNamed }: AppOptions): Hono<AppEnv> {
  const app = new Hono<AppEnv>({ strict: false });
  const route = (methods: string[], path: string, handler: Handler): void => {
    app.on(methods, path, handler);
    app.all(path, () => wrongMethod(methods));
  };

  app.use(async (c, next) => {
    const { path, raw } = c.req;
    const kilobytes = GATEWAYS.find((gateway) => gateway.path === path)?.bodyKilobytes;
    // The operator's bodies are larger, and are read only once the token has been seen.
    if (!ADMIN_PATH.test(path)) c.set("body", await readBody(raw, kilobytes));
    const settings = settingsOf(c.env);
    const builtIn = withSettings(catalog, settings);
    c.set("settings", settings);
    c.set("builtIn", builtIn);
    c.set("wording", builtIn.wording);
    await next();
  });

  for (const path of ["/", "/play/:name", "/board/:id", "/poster/:id"]) {
    app.use(path, async (c, next) => {
      c.set("catalog", await fullCatalog(c));
      await next();
    });
  }

  route(["GET", "POST"], "/play/:name", handlePlay);
  route(["GET"], "/", home);
  for (const file of PAGE_FILES) route(["GET"], file.path, (c) => pageFile(c, file));
  route(["GET"], "/health", health);
  route(["GET"], "/notes/:file", (c) => soundFile(soundNamed(c.req.param("file") ?? "")));
  route(["GET"], "/board/:id", board);
  route(["GET"], "/poster/:id", poster);
  app.route("/admin", adminApp());
  for (const gateway of GATEWAYS) {
    route(gateway.methods, gateway.path, (c) => handleGateway(c, gateway));
  }

  app.notFound(() => {
    return new HttpError(404, "There is nothing here; play at /play/ and your name.").getResponse();
  });
  app.onError((error) => httpErrorFor(error).getResponse());
  return app;
}

function soundFile(wav: Uint8Array | undefined): Response {
  if (!wav) throw new HttpError(404, "Two notes are named like this: As-up-Eb.wav.");
  const headers = { "Content-Type": "audio/wav", "Cache-Control": "public, max-age=86400" };
  return new Response(wav, { headers });
}

function httpErrorFor(error: Error): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof SettingError) return new HttpError(503, error.message);
  log("error", { during: "request", ...errorFields(error) });
  return new HttpError(500, "Something went wrong on our side; your game is as it was.");
}
