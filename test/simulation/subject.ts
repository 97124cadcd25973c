import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { builtInStory } from "../support/session";

const ENTRY = `
  export { createLineup } from "./src/engine/lineup";
  export { Player } from "./src/player/player";
  export { readSettings } from "./src/settings";`;

/**
 * Bundles the real source, after any edits, each `[file, text, replacement]`.
 * The result hands it a clock and a chance, which from then on are all that it knows of either.
 */
export async function loadSubject(edits = []) {
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    format: "cjs",
    plugins: [serving(editedSources(edits))],
  });

  const current = { clock: undefined, chance: undefined };
  const globals = { ...virtualGlobals(current), module: { exports: {} } };
  new Function(...Object.keys(globals), outputFiles[0].text)(...Object.values(globals));
  const { Player, createLineup, readSettings } = globals.module.exports;
  const lineup = createLineup(builtInStory);

  return (clock, chance) => {
    Object.assign(current, { clock, chance });
    return { Player, readSettings, lineup };
  };
}

function editedSources(edits) {
  const sources = new Map();
  for (const [file, text, replacement] of edits) {
    const path = resolve(file);
    const pieces = (sources.get(path) ?? readFileSync(path, "utf8")).split(text);
    if (pieces.length !== 2) throw new Error(`${file} must hold this exactly once: ${text}`);
    sources.set(path, pieces.join(replacement));
  }
  return sources;
}

function serving(sources) {
  const load = ({ path }) =>
    sources.has(path) ? { contents: sources.get(path), loader: "ts" } : undefined;
  return {
    name: "edited-sources",
    setup: (bundler) => bundler.onLoad({ filter: /(storage|player).\w+\.ts$/ }, load),
  };
}

function virtualGlobals(current) {
  const randomInteger = () => current.chance.between(0, 2 ** 31 - 1);
  return {
    Date: class extends Date {
      static now = () => current.clock.now;
    },
    setTimeout: (run, delay) => current.clock.after(delay, run),
    clearTimeout: (timer) => current.clock.cancel(timer),
    crypto: {
      getRandomValues: (array) => Object.assign(array, array.map(randomInteger)),
      randomUUID: () => `${randomInteger()}-${randomInteger()}`,
    },
    console: { log: () => {} },
  };
}
