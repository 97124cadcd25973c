import { defineConfig } from "vitest/config";

const MINUTES = 60_000;

/** `npm run fuzz` runs every property many times as long, from a new seed that it prints. */
function fuzzing() {
  const FUZZ_SCALE = process.env.FUZZ_SCALE ?? "25";
  const FUZZ_SEED = process.env.FUZZ_SEED ?? String(Date.now() % 1_000_000);
  console.log(`FUZZ_SCALE=${FUZZ_SCALE} FUZZ_SEED=${FUZZ_SEED}`);
  return { env: { FUZZ_SCALE, FUZZ_SEED }, testTimeout: 60 * MINUTES };
}

export default defineConfig(({ mode }) => ({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**"],
    testTimeout: 2 * MINUTES,
    hookTimeout: 2 * MINUTES,
    ...(mode === "fuzz" && fuzzing()),
  },
}));
