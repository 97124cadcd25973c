/** Options for a property: quick and repeatable by default, longer under `npm run fuzz`. */
export function runs(quickCount) {
  const scale = Number(process.env.FUZZ_SCALE ?? 1);
  return { numRuns: quickCount * scale, seed: Number(process.env.FUZZ_SEED ?? 1) };
}
