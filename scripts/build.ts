import { rmSync } from "node:fs";
import { build } from "esbuild";
import { runWrangler } from "./wrangler";

rmSync("dist", { recursive: true, force: true });

// Only errors are shown: `npm pack` runs this, and what it prints is read by programs.
runWrangler(["deploy", "--dry-run", "--outdir", "dist/worker"], ["ignore", "ignore", "inherit"]);

await build({
  entryPoints: ["cli/main.ts"],
  outfile: "dist/cli.js",
  bundle: true,
  packages: "external",
  platform: "node",
  target: "node20",
  format: "esm",
});
