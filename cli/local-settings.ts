import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { readSettings, SETTING_NAMES } from "../src/settings";
import { readWranglerConfig } from "./wrangler-config";

type Values = Record<string, string>;

export interface LocalSettings {
  /** Every value, from whichever source ranks highest. */
  all: Values;
  fromEnvironment: Values;
  /** What stands in for unset settings, so that a laptop needs no set-up. */
  supplied: Values;
  remarks: string[];
}

const DEV_VARS = ".dev.vars";

/** Reads the environment, then .dev.vars, then wrangler.toml. A wrong value is thrown. */
export function localSettings(): LocalSettings {
  const fromEnvironment = settingsAmong(process.env);
  const given = {
    ...settingsAmong(readWranglerConfig().vars),
    ...settingsAmong(readDevVars()),
    ...fromEnvironment,
  };
  readSettings(given);

  const supplied: Values = given.KV_SYNC_SECONDS ? {} : { KV_SYNC_SECONDS: "2" };
  const remarks: string[] = [];
  if (!given.PHONE_SECRET) {
    supplied.PHONE_SECRET = "for-local-play-only";
    remarks.push("PHONE_SECRET is unset, so a stand-in is used that is no secret.");
  }
  if (given.PUBLIC_URL) {
    remarks.push("PUBLIC_URL is set, so each phone route needs its secret.");
  } else if (!given.UNSIGNED_WEBHOOKS) {
    supplied.UNSIGNED_WEBHOOKS = "allow";
    remarks.push("UNSIGNED_WEBHOOKS=allow: a phone route with no secret set takes any request.");
  }
  return { all: { ...supplied, ...given }, fromEnvironment, supplied, remarks };
}

function readDevVars(): object {
  if (!existsSync(DEV_VARS)) return {};
  const bytes = readFileSync(DEV_VARS);
  // PowerShell writes UTF-16. Either decoder drops a byte-order mark.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  return parseEnv(new TextDecoder(encoding).decode(bytes));
}

function settingsAmong(values: object): Values {
  const settings = Object.entries(values).filter(
    ([name, value]) => SETTING_NAMES.includes(name) && String(value).trim() !== "",
  );
  return Object.fromEntries(settings);
}
