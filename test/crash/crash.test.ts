import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { keyForName } from "../../src/storage/keys";
import { eventually, ownWorker, scratchFolder } from "../support/worker";
import { startServer } from "./server";

const SENDERS = 16;
const KILLS = 4;
const MOVES_BETWEEN_KILLS = 100;
const LINES = ["hangman easy", "e", "a", "adventure", "north", "take all", "music wheel", "7"];
const PATIENCE = 60_000;

/** Senders who play without pause, and send a line again until it is acknowledged. */
function newCrowd() {
  const crowd = { url: undefined, isPlaying: true, isGone: false, moves: 0, cutOff: 0 };
  onTestFinished(() => {
    Object.assign(crowd, { isPlaying: false, isGone: true });
  });

  async function attempt(name, index) {
    try {
      const response = await fetch(`${crowd.url}/play/${name}`, {
        method: "POST",
        body: LINES[index % LINES.length],
        headers: { Accept: "application/json", "Idempotency-Key": `line-${index}` },
      });
      const text = await response.text();
      return response.ok ? JSON.parse(text) : undefined;
    } catch {
      crowd.cutOff += 1;
      return undefined;
    }
  }

  async function send(name, index) {
    while (!crowd.isGone) {
      const reply = crowd.url && (await attempt(name, index));
      if (reply) return reply;
      await sleep(50);
    }
  }

  async function play(name) {
    const replies = [];
    while (crowd.isPlaying) {
      replies.push(await send(name, replies.length));
      crowd.moves += 1;
    }
    return { name, replies };
  }

  const names = Array.from({ length: SENDERS }, (_, index) => `sender-${index}`);
  return Object.assign(crowd, { send, games: Promise.all(names.map(play)) });
}

test("SIGKILL in mid-traffic loses no acknowledged move, and doubles none", async () => {
  const dataDirectory = scratchFolder();
  const crowd = newCrowd();

  for (let kills = 0; kills < KILLS; kills++) {
    const server = await startServer(dataDirectory);
    const enough = crowd.moves + MOVES_BETWEEN_KILLS;
    crowd.url = server.url;
    await eventually(() => expect(crowd.moves).toBeGreaterThan(enough), PATIENCE);
    // Once this port is free it may become another server's.
    crowd.url = undefined;
    await server.kill();
  }
  expect(crowd.cutOff).toBeGreaterThanOrEqual(KILLS);

  const server = await startServer(dataDirectory);
  Object.assign(crowd, { url: server.url, isPlaying: false });
  const games = await crowd.games;
  for (const { name, replies } of games) {
    expect(replies.map(({ turn }) => turn)).toEqual(replies.map((_, index) => index + 1));
    expect(await crowd.send(name, replies.length - 1)).toEqual(replies.at(-1));
  }
  await server.kill();

  // No message reaches this one, so only the alarms on disk can bring KV up to date.
  const { kv } = await ownWorker({ dataDirectory });
  for (const { name, replies } of games) {
    const key = keyForName(name);
    const inKv = async () => (await kv.get(key, "json"))?.save.turn;
    await eventually(async () => expect(await inKv()).toBe(replies.length), PATIENCE);
  }
}, 300_000);
