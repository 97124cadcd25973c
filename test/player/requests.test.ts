import { describe, expect, test } from "vitest";
import { HOUR } from "../../src/time";
import { CALL, CONFIRMED_BY_GATEWAY, newRig, TEXT } from "./rig";

async function rigAfter(...lines) {
  const rig = newRig();
  for (const line of lines) await rig.send(line, TEXT);
  return rig;
}

test.for([
  "Stop. Thanks",
  "Please stop texting me",
  "Stop -Jo",
  "ARRET",
  "Arrêt",
  "stop stop",
  "STOPPP!!",
  "opt-out",
  "Don't text me again",
  "no more texts please",
  "Who is this? Stop messaging me.",
  "take me off this list",
  "unsubscribe me",
  "leave me alone",
  "I want to quit",
])("%j opts out, and is confirmed", async (line) => {
  const { send } = await rigAfter("adventure");
  expect(await send(line, TEXT)).toMatchObject({
    reason: "opted-out",
    text: expect.stringContaining("START"),
  });
  expect(await send("look", TEXT)).toEqual({ kind: "silence", reason: "opted-out" });
});

describe.for(["adventure", "hangman easy", "lucky"])("after %j", (opening) => {
  test.for([
    "stop it",
    "make it stop",
    "how do I stop this",
    "Stop. Go north",
    "stpo",
    "quit game",
  ])("%j is told to text STOP alone, and is no move", async (line) => {
    const { send } = await rigAfter(opening);
    const before = await send("");
    expect(await send(line, TEXT)).toMatchObject({ reason: "doubtful-stop" });
    expect(await send("")).toEqual(before);
  });
});

test.for(["cancel that", "go to the end of the street", "examine the top", "im at the tram stop"])(
  "%j is for the game",
  async (line) => {
    const { send } = await rigAfter("adventure");
    expect((await send(line, TEXT)).kind).toBe("reply");
  },
);

describe("FORGET ME", () => {
  test("erases everything once ERASE confirms it", async () => {
    const rig = await rigAfter("name Sam", "hangman easy", "forget me");
    expect((await rig.send("Erase.")).reply).toMatchObject({ game: "menu", turn: 0 });
    await rig.clock.pass(HOUR);
    expect(rig.saved().save).toBeNull();
  });

  test.for(["y", "e", "more", "menu"])("is called off by %j, which is not played", async (line) => {
    const { send } = await rigAfter("hangman easy");
    const { view } = (await send("")).reply;
    await send("forget me");
    expect((await send(line)).reply).toMatchObject({ view, command: "keep", turn: 3 });
    expect((await send("erase")).reply.game).toBe("hangman");
  });

  test("asks again when its text is doubled", async () => {
    const { send } = await rigAfter("name Sam", "forget me", "forget me");
    expect((await send("erase")).reply.command).toBe("erase");
  });

  test("is answered by a caller's keys", async () => {
    const { send } = await rigAfter("name Sam", "forget me");
    const pressed = await send("", { ...CALL, input: { kind: "keys", keys: "2" } });
    expect(pressed.reply.command).toBe("erase");
  });

  test("works in silence after STOP, and the opt-out stays", async () => {
    const rig = await rigAfter("name Lucia");
    await rig.send("STOP", CONFIRMED_BY_GATEWAY);
    for (const line of ["forget me", "erase", "hi"]) {
      expect(await rig.send(line, TEXT)).toEqual({ kind: "silence", reason: "opted-out" });
    }
    await rig.clock.pass(HOUR);
    expect(rig.saved()).toMatchObject({ optedOut: true, save: null });
    expect(rig.kv.value).not.toMatch(/lucia/i);
  });

  test("works past the day's limit", async () => {
    const rig = newRig({ SEGMENTS_PER_DAY: 1 });
    for (const line of ["name Lucia", "forget me", "erase"]) await rig.send(line, TEXT);
    await rig.clock.pass(HOUR);
    expect(rig.saved().save).toBeNull();
  });
});

test.each(["Don't Stop Me Now", "the non-stop readers"])(
  "%s is no request to stop",
  async (line) => {
    expect((await newRig().send(line, TEXT)).kind).toBe("reply");
  },
);

describe("a line that quotes", () => {
  test.for(["Tykkäsi viestistä “Taken: lantern.”", "「Taken: lantern.」にいいね"])(
    "a recent reply is a reaction, in any language: %s",
    async (line) => {
      const { send } = await rigAfter("adventure", "take lantern");
      expect(await send(line, TEXT)).toEqual({ kind: "silence", reason: "ignored" });
    },
  );

  test("anything else is played", async () => {
    const { send } = await rigAfter("adventure");
    expect(await send("say “Who sent the telegram?”", TEXT)).toMatchObject({ kind: "reply" });
  });
});
