import { type Catalog, wordingFor } from "../engine/catalog";
import { readSettings } from "../settings";
import { decodeSnapshot, EMPTY_SNAPSHOT } from "../storage/snapshot";
import { decide } from "./decide";
import type { Message } from "./message";

const LINES = [
  "please take it",
  "go to the end of it",
  "qwxz",
  "hi, wat is dwn ther? i wil tek it n go",
  "hint",
  "e",
  "stand",
  "5",
  "1",
];

/**
 * Plays a few turns of each game for nobody. Code is compiled on first use, which would take most
 * of a real turn's 10 ms on the free plan; start-up has an allowance of its own.
 */
export function warmUp(catalog: Catalog): void {
  const settings = readSettings({ RATE_LIMITS: "off" });
  const context = { catalog, settings, now: 0, seed: () => [1, 2, 3, 4], budget: "open" } as const;
  let snapshot = EMPTY_SNAPSHOT;
  for (const { names } of catalog.games) {
    for (const text of [`${names[0]} easy`, ...LINES]) {
      const message: Message = { key: "", channel: "sms", input: { kind: "words", text } };
      const wording = wordingFor(catalog, snapshot.save);
      snapshot = decide(snapshot, { ...context, message, wording }).snapshot;
    }
  }
  decodeSnapshot(JSON.stringify(snapshot));
}
