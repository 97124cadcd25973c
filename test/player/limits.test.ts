import { expect, test } from "vitest";
import { MINUTE, nextMidnight, SECOND } from "../../src/time";
import { newRig, TEXT } from "./rig";

test.for([
  ["LINES_PER_MINUTE", {}],
  ["REPLIES_PER_MINUTE", TEXT],
])("%s starts again after a minute", async ([setting, way]) => {
  const { send, clock } = newRig({ [setting]: 2 });
  await send("hi", way);
  await send("menu", way);
  await clock.pass(MINUTE - SECOND);
  expect(await send("2", way)).toMatchObject({ status: 429, retryAfter: 1 });

  await clock.pass(SECOND);
  expect(await send("2", way)).toMatchObject({ reply: { turn: 3 } });
});

test("SEGMENTS_PER_DAY warns once, outlasts a restart, and starts again at 00:00 UTC", async () => {
  const { send, clock, restart } = newRig({ SEGMENTS_PER_DAY: 1 });
  await send("hi", TEXT);
  expect(await send("2", TEXT)).toMatchObject({ text: expect.stringContaining("for today") });

  await clock.pass(nextMidnight(clock.now) - clock.now - 1);
  restart();
  expect(await send("2", TEXT)).toEqual({ kind: "silence" });

  await clock.pass(1);
  expect(await send("2", TEXT)).toMatchObject({ reply: { turn: 2 } });
});
