import { SegmentedMessage } from "sms-segments-calculator";
import { expect, test } from "vitest";
import { texter } from "../support/phones";
import { nextMove, playRound } from "../support/tactics";
import { sharedWorker } from "../support/worker";

const worker = sharedWorker();

/** Luck decides a round, so each test deals until it has the ending that it is after. */
const MOST_ROUNDS = 60;

test.each([
  ["hangman", "win", { phase: "won", word: expect.any(String) }],
  ["hangman", "lose", { phase: "lost", lives: 0, word: expect.any(String) }],
  ["lucky", "win", { phase: "over", results: ["won"] }],
  ["lucky", "lose", { phase: "over", results: ["lost"] }],
  ["music", "win", { phase: "right" }],
  ["music", "lose", { phase: "revealed" }],
])("%s is played by curl to a %s", async (game, aim, ending) => {
  const name = `${game}-${aim}`;
  const isWanted = (view) => expect.objectContaining(ending).asymmetricMatch(view);
  let reply;
  for (let round = 0; round < MOST_ROUNDS && !isWanted(reply?.view ?? {}); round++) {
    reply = await worker.play(name, `${game} normal`);
    while (nextMove(reply, aim)) reply = await worker.play(name, nextMove(reply, aim));
  }
  expect(reply.view).toMatchObject(ending);
});

test.each([
  ["hangman hard", /You (win|lose)/],
  ["lucky normal", /Wins:/],
  ["music hard", /Streak|Count:|one note/],
])("whole games of %s by SMS average at most 1.15 segments", async (opening, ending) => {
  const text = texter(worker);
  const screens = [await text("hi"), await text("NAME Bartholomew!")];
  for (const aim of Array(6).fill(["win", "lose"]).flat()) {
    const round = await playRound(await text(opening), aim, (line) => text(line));
    expect(round.at(-1)).toMatch(ending);
    for (const screen of round.slice(0, -1)) {
      expect(new SegmentedMessage(screen).segmentsCount, screen).toBe(1);
    }
    screens.push(...round);
  }

  const messages = screens.map((screen) => new SegmentedMessage(screen));
  const segments = messages.reduce((sum, { segmentsCount }) => sum + segmentsCount, 0);
  expect(new Set(messages.map(({ encodingName }) => encodingName))).toEqual(new Set(["GSM-7"]));
  expect(segments / messages.length).toBeLessThanOrEqual(1.15);
});
