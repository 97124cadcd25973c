import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { MAX_LINE_LENGTH } from "../src/engine/line";
import type { Lineup } from "../src/engine/lineup";
import { BenchPlayer } from "./bench-player";
import { Recorder, storedStart } from "./scripts";
import { median, percentile, printTable, withSpread } from "./statistics";

const WARM_UP_TURNS = 2000;
const TURNS = 10_000;
const NEW_PROCESSES = 15;
const FIRST_TURN = "build/first-turn.mjs";

/** Lines that make a reader work hard, each repeated to length. */
const LONG_LINES = [
  "a",
  "a ",
  ". ",
  "look then ",
  "take the lamp and ",
  "lanterm ",
  "please ",
  "é ",
  "ﷺ",
];
const LONG_LINE_TRIES = 60;

export async function reportCpu(lineup: Lineup): Promise<void> {
  const rows = [
    ["Warm", ...summary(await timeMixture(lineup, false))],
    ["Warm, reading the record again", ...summary(await timeMixture(lineup, true))],
    ["First in a new process", withSpread(timeFirstTurns(lineup), 1), ""],
  ];
  printTable("CPU for a turn", ["Turn", "Median ms", "p99 ms"], rows);
  const ratio = await worstLongLineRatio(lineup);
  console.log(`\nA 1,600-character line costs at most ${ratio.toFixed(1)} times one of 160.`);
}

function summary(times: number[]): string[] {
  return [median(times).toFixed(2), percentile(times, 0.99).toFixed(2)];
}

async function timeLine(player: BenchPlayer, line: string): Promise<number> {
  const began = performance.now();
  await player.send(line);
  return performance.now() - began;
}

async function timeMixture(lineup: Lineup, hibernates: boolean): Promise<number[]> {
  const script = new Recorder(lineup, 1).playMixture(WARM_UP_TURNS + TURNS);
  const player = new BenchPlayer(lineup, storedStart(script));
  const times: number[] = [];
  for (const { line } of script.turns) {
    if (hibernates) player.hibernate();
    times.push(await timeLine(player, line));
  }
  return times.slice(WARM_UP_TURNS);
}

function timeFirstTurns(lineup: Lineup): number[] {
  const entryPoints = ["bench/first-turn.ts"];
  buildSync({ entryPoints, outfile: FIRST_TURN, bundle: true, platform: "node", format: "esm" });
  return Array.from({ length: NEW_PROCESSES }, (_, seed) => {
    const script = new Recorder(lineup, seed).playMixture(1, 100 + seed * 7);
    const args = [FIRST_TURN, storedStart(script), script.turns[0]?.line ?? ""];
    return Number(execFileSync(process.execPath, args));
  });
}

async function worstLongLineRatio(lineup: Lineup): Promise<number> {
  const ratios: number[] = [];
  for (const opening of ["menu", "adventure", "hangman hard", "lucky easy", "music hard"]) {
    for (const unit of LONG_LINES) {
      const player = new BenchPlayer(lineup, storedStart(new Recorder(lineup, 1)));
      await player.send(opening);
      const short: number[] = [];
      const long: number[] = [];
      for (let tries = 0; tries < LONG_LINE_TRIES; tries++) {
        short.push(await timeLine(player, "".padEnd(MAX_LINE_LENGTH / 10, unit)));
        long.push(await timeLine(player, "".padEnd(MAX_LINE_LENGTH, unit)));
      }
      ratios.push(median(long) / median(short));
    }
  }
  return Math.max(...ratios);
}
