import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { playersCsv } from "../../src/operator/csv";
import { statusOf } from "../../src/player/status";
import { readPlayerRows, readReport } from "../../src/storage/reports";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time";
import { BY_REST, newDeployment, TEXT } from "../player/rig";
import { hunt } from "./stories";

async function deployed(story = hunt(), settings = {}) {
  const deployment = newDeployment(settings);
  await deployment.publish(story, typeof story === "string" ? "story.ink" : "story.yaml");
  const { clock, sql } = deployment;
  return {
    deployment,
    async play(name, ...lines) {
      for (const line of lines) await deployment.sender(name).send(line, TEXT);
      await clock.pass(6 * SECOND);
    },
    report: (id = "harbour-hunt") => readReport(sql.database, id, { places: [], endings: [] }),
    players: async (id = "harbour-hunt") =>
      JSON.parse(await readPlayerRows(sql.database, id, "")).players,
  };
}

const placeIn = ({ places }, id) => places.find((place) => place.id === id);

describe("a report", () => {
  test("on a hunt counts players, places, wrong answers, hints and the lines that failed", async () => {
    const { play, report } = await deployed();
    await play("a", "harbour", "1900", "hint", "hint", "1887", "darling");
    await play("b", "harbour", "1900", "1901");
    const found = await report();
    expect(found).toMatchObject({ started: 2, finished: 1, segments: 9, endings: { done: 1 } });
    expect(found.days).toEqual([{ day: "2027-01-01", segments: 9 }]);
    expect(placeIn(found, "plaque")).toEqual({
      ...{ id: "plaque", reached: 2, here: 1, wrong: 3, hints: 1 },
      failed: [
        { text: "1900", count: 2 },
        { text: "1901", count: 1 },
      ],
    });
  });

  test("on rooms, on ink and on the three games", async () => {
    const { play, report, players } = await deployed(
      "# title: Tide\n-> shore\n== shore\n* [Swim] -> sea\n== sea\nWet. -> END",
    );
    await play(
      "a",
      "adventure",
      "frobnicate",
      "hint",
      "tide",
      "swim",
      "hangman easy",
      "e",
      "give up",
      "music easy",
      "give up",
    );
    expect((await report("adventure")).places).toMatchObject([
      { here: 1, hints: 1, failed: [{ text: "frobnicate" }] },
    ]);
    expect(await report("tide")).toMatchObject({ finished: 1, endings: { sea: 1 } });
    expect((await players("tide"))[0].answers).toEqual({ shore: "Swim" });
    expect(await report("hangman")).toMatchObject({
      started: 1,
      endings: { lost: 1 },
      places: [{ id: "easy", wrong: 1 }],
    });
    expect((await players("music-wheel"))[0].counters).toEqual({ lost: 1 });
  });

  test("keeps the first finish through UNDO and RESTART, and counts the player once", async () => {
    const { play, report, players } = await deployed(hunt({ undo: true }));
    await play("a", "harbour", "skip", "darling", "undo", "restart", "restart", "1887", "darling");
    expect(await report()).toMatchObject({ started: 1, finished: 1 });
    expect(await players()).toMatchObject([
      { score: 10, answers: { plaque: "skip", statue: "right" } },
    ]);
  });
});

describe("results", () => {
  test("cost a slow player no alarm, and a fast one a write every five seconds", async () => {
    const { deployment, play } = await deployed(hunt(), { STORY_REFRESH_SECONDS: 3600 });
    await play("a", "harbour");
    const before = deployment.sql.batches;
    await play("a", "1", "2", "3", "4", "5");
    expect(deployment.sql.batches - before).toBe(2);
  });

  test("catch up after an outage, and after the daily limit at midnight", async () => {
    const { deployment, play, report } = await deployed();
    const { sql, clock } = deployment;
    sql.trouble = "D1_ERROR: Your account has exceeded D1's free tier daily row write limit.";
    await play("a", "harbour", "1887", "darling");
    await clock.pass(HOUR);
    const tried = sql.batches;
    sql.trouble = undefined;
    await clock.pass(10 * HOUR);
    expect(sql.batches).toBe(tried);
    await clock.pass(2 * HOUR);
    expect((await report()).finished).toBe(1);
  });

  test.each(["by FORGET ME", "by the operator, after STOP"])("are erased %s", async (how) => {
    const { deployment, play, report } = await deployed();
    await play("a", "harbour", "secret words", "hangman");
    await play("b", "harbour");
    await deployment.clock.pass(4 * DAY);
    const { player, key } = deployment.sender("a");
    if (how.includes("FORGET")) await play("a", "forget me", "erase");
    else await play("a", "STOP").then(() => player.erase(key));
    expect(deployment.sql.rows("SELECT * FROM results WHERE player = ?", key)).toEqual([]);
    expect((await report()).started).toBe(1);
  });

  test("hold no phone number that was typed", async () => {
    const story = hunt({
      scenes: { q: { text: "Who?", ask: "who" }, r: { text: "Year?", answers: ["1"] } },
    });
    const { deployment, play } = await deployed(story);
    await play(
      "a",
      "harbour",
      "Al, +1 (555) 555-0100",
      "07700900123",
      "1886 1887",
      "name 5555550100",
    );
    const stored = JSON.stringify(
      deployment.sql.rows("SELECT name, data ->> 'answers', data ->> 'failed' FROM results"),
    );
    expect(stored).not.toMatch(/555|900123/);
    expect(stored).toContain("1886 1887");
  });
});

test("a CSV has a column for each question, keeps accents, and holds no formula", async () => {
  const scenes = {
    q: { text: "Say?", ask: "name" },
    r: { text: "More?", ask: "more" },
    end: { text: "Bye" },
  };
  const { play, players } = await deployed(hunt({ scenes, counters: { debt: -5 }, teams: true }));
  await play("a", "harbour", '=HYPERLINK("x")', "Zoë", 'a, "b";@c');
  const csv = playersCsv(await players(), []);
  expect(csv).toMatch(/^\uFEFFpseudonym,name,team,language,start,finish,place,ending,score,debt,/);
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    {
      name: "Zoë",
      team: `'=HYPERLINK("x")`,
      start: "2027-01-01 12:00:00",
      debt: "-5",
      "name (answer)": "Zoë",
      more: `a, "b";'@c`,
    },
  ]);
});

describe("a restore", () => {
  async function backedUp(...lines) {
    const { deployment, play, report } = await deployed();
    await play("a", ...lines);
    const { player, key } = deployment.sender("a");
    const { snapshot } = await player.inspect(key);
    return { play, report, snapshot, restore: () => player.restore(key, snapshot), player, key };
  }

  test("replaces no newer save, and brings back no erased one", async () => {
    const { play, report, restore, player, key } = await backedUp("harbour");
    await play("a", "1887");
    expect(await restore()).toBe("kept");
    await player.erase(key);
    expect(await restore()).toBe("kept");
    expect((await report()).started).toBe(0);
  });

  test("keeps an opt-out even where the sender has played since", async () => {
    const { snapshot } = await backedUp("harbour", "STOP");
    const { deployment, play } = await deployed();
    await deployment.clock.pass(HOUR);
    await play("a", "hi");
    const { player, key, send } = deployment.sender("a");
    expect(await player.restore(key, snapshot)).toBe("kept");
    expect((await send("1", TEXT)).reason).toBe("opted-out");
  });
});

describe("why a sender gets no answer", () => {
  async function obstaclesAfter(settings, act) {
    const { deployment } = await deployed(hunt(), settings);
    const rig = deployment.sender("a");
    await act(rig);
    const facts = await rig.player.inspect(rig.key);
    return statusOf(facts, { ...deployment, now: deployment.clock.now }).obstacles;
  }
  const texting =
    (...lines) =>
    async (rig) => {
      for (const line of lines) await rig.send(line, TEXT);
    };

  test.each([
    [[], {}, ["hi", "what"]],
    [["opted-out"], {}, ["STOP"]],
    [["limit"], { SEGMENTS_PER_DAY: 2 }, ["hi", "1", "look"]],
    [["loop"], {}, Array(7).fill("I am driving")],
  ])("%j", async (kinds, settings, lines) => {
    expect((await obstaclesAfter(settings, texting(...lines))).map(({ kind }) => kind)).toEqual(
      kinds,
    );
  });

  test("a send that failed, with the gateway's code", async () => {
    const obstacles = await obstaclesAfter({}, async (rig) => {
      rig.delivery = { result: "refused", code: "40310" };
      await rig.send("hi", BY_REST);
      await rig.clock.pass(MINUTE);
    });
    expect(obstacles).toEqual([{ kind: "send-failed", text: expect.stringContaining("40310") }]);
  });
});
