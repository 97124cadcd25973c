import { version } from "../../package.json";
import type { Settings } from "../settings";
import { type Gateway, missingSettings } from "./gateway";
import { GATEWAYS } from "./gateways/list";
import { type AppContext, PRIVATE } from "./http";

/** Names settings, and never gives a value. */
export function health(c: AppContext): Response {
  const { settings } = c.var;
  const gateways = Object.fromEntries(
    GATEWAYS.map((gateway) => [gateway.path, statusOf(gateway, settings)]),
  );
  const report = { ok: true, version, play: settings.OPEN_PLAY ? "on" : "off", gateways };
  const headers = { "Content-Type": "application/json", ...PRIVATE };
  return new Response(`${JSON.stringify(report, null, 2)}\n`, { headers });
}

function statusOf(gateway: Gateway, settings: Settings): string {
  const missing = missingSettings(gateway, settings);
  if (missing.length > 0) return `off: needs ${missing.join(", ")}`;
  return settings[gateway.secret] === undefined ? "on: unsigned" : "on";
}
