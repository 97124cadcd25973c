import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { keyForName, keyForPhone } from "../../src/storage/keys";
import { texter } from "../support/phones";
import { newNumber } from "../support/requests";
import { SECRETS } from "../support/secrets";
import { eventually, ownWorker, scratchFolder, sharedWorker } from "../support/worker";

const worker = sharedWorker();

function inKv({ kv }, key, expected) {
  return eventually(async () => {
    const snapshot = await kv.get(key, "json");
    expect(snapshot).toMatchObject(expected);
    return snapshot;
  });
}

/** The same KV, and no Durable Object that remembers anything. */
async function withKvAlone(running, dataDirectory) {
  await running.stop();
  rmSync(join(dataDirectory, "do"), { recursive: true });
  return ownWorker({ dataDirectory });
}

test("keys never change", async () => {
  expect(keyForName("Sam")).toBe(`name:${createHash("sha256").update("sam").digest("hex")}`);
  expect(await keyForPhone("+15555550100", "secret")).toBe(
    "phone:0962fd7e9554f8da9847c899892ccff600d7de57ef9eee57f8245375b7c38548",
  );
});

test("50 lines at once are 50 turns, with the default limits", async () => {
  const limited = await ownWorker({ settings: { RATE_LIMITS: "on" } });
  const turns = Array.from({ length: 50 }, (_, index) => index + 1);
  const replies = await Promise.all(turns.map((turn) => limited.play("crowd", `line ${turn}`)));
  expect(replies.map(({ turn }) => turn).sort((one, other) => one - other)).toEqual(turns);
});

test("50 texts at once are 50 turns", async () => {
  const from = newNumber();
  const text = texter(worker, from);
  await Promise.all(Array.from({ length: 50 }, (_, index) => text(`line ${index}`)));
  await inKv(worker, await keyForPhone(from, SECRETS.PHONE_SECRET), { save: { turn: 50 } });
});

test("a game goes on after a restart, before KV has caught up", async () => {
  const options = { dataDirectory: scratchFolder(), settings: { KV_SYNC_SECONDS: "300" } };
  const first = await ownWorker(options);
  await first.play("sam", "hangman easy");
  await inKv(first, keyForName("sam"), { save: { turn: 1 } });
  const { view } = await first.play("sam", "e");
  await first.stop();

  const second = await ownWorker(options);
  expect(await second.look("sam")).toMatchObject({ turn: 2, view });
  await inKv(second, keyForName("sam"), { save: { turn: 1 } });
});

test("a game, its message ids and an opt-out all resume from KV alone", async () => {
  const dataDirectory = scratchFolder();
  const first = await ownWorker({ dataDirectory });
  const from = newNumber();
  await first.play("sam", "hangman hard");
  const last = await first.play("sam", "e", { key: "last" });
  await texter(first, from)("STOP");
  await inKv(first, keyForName("sam"), { save: { turn: 2 } });
  await inKv(first, await keyForPhone(from, SECRETS.PHONE_SECRET), { optedOut: true });

  const second = await withKvAlone(first, dataDirectory);
  expect(await second.play("sam", "e", { key: "last" })).toEqual(last);
  expect(await second.play("sam", "a")).toMatchObject({ turn: 3, command: "guess a" });
  expect(await texter(second, from)("hangman")).toBeNull();
});

test("FORGET ME reaches KV, and an old message does not undo it", async () => {
  await worker.play("gone", "name Rumpel", { key: "old" });
  await inKv(worker, keyForName("gone"), { save: { name: "Rumpel" } });
  await worker.play("gone", "forget me");
  await worker.play("gone", "erase");

  const snapshot = await inKv(worker, keyForName("gone"), { save: null });
  const redelivered = await worker.play("gone", "name Rumpel", { key: "old" });
  expect(redelivered.turn).toBe(0);
  expect(JSON.stringify([snapshot, redelivered])).not.toContain("Rumpel");
});

test("a phone's game cannot be reached through /play", async () => {
  const from = newNumber();
  await texter(worker, from)("hangman easy");
  expect(await worker.look(from)).toMatchObject({ game: "menu", turn: 0 });
});

describe.each([
  ["cut short", '{"format":1,"revision":4,"sa', /damaged/],
  ["empty", "", /damaged/],
  ["the word null", "null", /damaged/],
  ["of the wrong shape", '{"format":1,"save":{"turn":"x"}}', /damaged/],
  ["from a newer version", '{"format":99,"revision":4}', /newer version/],
])("a save that is %s", (kind, value, cause) => {
  test("is left alone until the player chooses FORGET ME", async () => {
    const name = kind.replaceAll(" ", "-");
    const key = keyForName(name);
    await worker.kv.put(key, value);

    for (const line of ["hangman easy", "", "erase"]) {
      const response = await worker.post(`/play/${name}`, line);
      expect([response.status, await response.text()]).toEqual([503, expect.stringMatching(cause)]);
    }
    expect((await worker.play(name, "forget me")).text).toContain("ERASE");
    expect(await worker.kv.get(key)).toBe(value);

    expect((await worker.play(name, "erase")).text).toContain("Erased.");
    expect(await worker.play(name, "hangman easy")).toMatchObject({ turn: 1, game: "hangman" });
    await inKv(worker, key, { save: { turn: 1 } });
  });

  test("is explained to a texter, who can still opt out", async () => {
    const from = newNumber();
    const key = await keyForPhone(from, SECRETS.PHONE_SECRET);
    const text = texter(worker, from);
    await worker.kv.put(key, value);

    expect(await text("hi")).toMatch(cause);
    expect([await text("STOP"), await text("hi")]).toEqual([null, null]);
    expect(await text("START")).toMatch(cause);
    expect(await worker.kv.get(key)).toBe(value);
  });
});

test("a texter whose save is damaged cannot run up the bill", async () => {
  const from = newNumber();
  const text = texter(worker, from);
  await worker.kv.put(await keyForPhone(from, SECRETS.PHONE_SECRET), "{");
  const replies = await Promise.all(Array.from({ length: 30 }, () => text("I'm busy")));
  expect(replies.filter(Boolean)).toHaveLength(10);
});
