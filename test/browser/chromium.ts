import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Nothing but the page under test may use the network. */
const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

function findChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = CHROMIUM_PATH || onPath.find(existsSync);
  if (found) return found;
  throw new Error(`None of ${NAMES.join(", ")} is on PATH; install one, or set CHROMIUM_PATH.`);
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: QUIET });
}
