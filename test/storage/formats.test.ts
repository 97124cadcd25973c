import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decodeSnapshot } from "../../src/storage/decode";
import { keyForName } from "../../src/storage/keys";
import { FORMAT, migrate } from "../../src/storage/migrations";
import { HOUR } from "../../src/time";
import { NUMBER, newRig } from "../player/rig";
import { sharedWorker } from "../support/worker";

const worker = sharedWorker();

const FIXTURES = Array.from({ length: FORMAT }, (_, index) => `format-${index + 1}`).flatMap(
  (folder) =>
    readdirSync(`test/storage/${folder}`).map((file) => ({
      name: `${folder}-${file}`,
      ...JSON.parse(readFileSync(`test/storage/${folder}/${file}`, "utf8")),
    })),
);

function rigWith(rows) {
  const rig = newRig();
  for (const [name, value] of Object.entries(rows)) rig.rows.set(name, JSON.stringify(value));
  rig.restart();
  return rig;
}

describe.each(FIXTURES)(
  "$name",
  ({ name, before, next: { text, ...message }, after, kv, rows }) => {
    async function playsOn(rig) {
      expect((await rig.send("")).reply).toMatchObject(before);
      expect((await rig.send(text, { id: "line-0" })).kind).toBe("duplicate");
      expect((await rig.send(text, message)).reply).toMatchObject(after);
    }

    test("plays on from KV", async () => {
      const rig = newRig();
      rig.kv.value = JSON.stringify(kv);
      await playsOn(rig);
    });

    test("plays on from the object's rows", () => playsOn(rigWith(rows)));

    test("opens in the real runtime", async () => {
      await worker.kv.put(keyForName(name), JSON.stringify(kv));
      expect(await worker.look(name)).toMatchObject(before);
    });

    if (kv.format === FORMAT) {
      test("loses no field on the way in", () => {
        expect(decodeSnapshot(JSON.stringify(kv)).snapshot).toMatchObject(kv);
      });
    }

    if (rows.outbox) {
      test("sends the reply that was waiting", async () => {
        const rig = rigWith(rows);
        // Rows come without their alarm; a message sets one that is overdue.
        await rig.clock.pass(HOUR);
        await rig.send(text);
        await rig.clock.pass(HOUR);
        expect(rig.letters).toMatchObject([{ text: rows.outbox[0].text, fields: { to: NUMBER } }]);
      });
    }
  },
);

test("migrations run in order, from the stored format on", () => {
  const steps = ["to 2", "to 3", "to 4"].map((step) => (older) => ({
    steps: [...older.steps, step],
  }));
  expect(migrate({ format: 2, steps: [] }, steps)).toEqual({ format: 4, steps: ["to 3", "to 4"] });
});

test("a stored reply that cannot be read does the save no harm", async () => {
  const { kv, before } = FIXTURES.find(({ name }) => name.includes("hangman"));
  const rig = newRig();
  const exchanges = kv.exchanges.map(({ id }) => ({ id, json: '{"screen": "of another kind"}' }));
  rig.kv.value = JSON.stringify({ ...kv, exchanges });
  expect((await rig.send("repeat")).reply.view).toEqual(before.view);
});

test("the record stays under 24 KB through long replies and many ids", async () => {
  const rig = newRig({ RATE_LIMITS: "off" });
  for (const line of ["hangman hard", "lucky hard", "music hard", "adventure"])
    await rig.send(line);
  for (let id = 0; id < 250; id++) {
    await rig.send(Array(5).fill("help. look").join(". "), { id: String(id).padStart(8, "0") });
  }
  expect(rig.rows.get("record").length).toBeLessThan(24 * 1024);
});
