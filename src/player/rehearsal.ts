import type { Lineup } from "../engine/lineup";
import { readSettings } from "../settings";
import { decodeSnapshot } from "../storage/decode";
import { EMPTY_SNAPSHOT } from "../storage/snapshot";
import { answer } from "./answer";
import type { Message } from "./message";

const LINES = [
  ...["adventure", "please take it", "go to the end of it", "qwxz", "hint"],
  ...["hangman easy", "e", "lucky easy", "stand", "music easy", "5"],
];

/**
 * Plays a few turns for nobody. Code is compiled on first use, which would take most of a real
 * turn's 10 ms on the free plan; start-up has an allowance of its own.
 */
export function rehearse(lineup: Lineup): void {
  const occasion = { lineup, settings: readSettings({}), now: 0, seed: () => [1, 2, 3, 4] };
  let snapshot = EMPTY_SNAPSHOT;
  for (const text of LINES) {
    const input = { kind: "words", text } as const;
    const message: Message = { key: "", channel: "text", format: "sms", input };
    snapshot = answer(snapshot, { ...occasion, message }).snapshot;
  }
  decodeSnapshot(JSON.stringify(snapshot));
}
