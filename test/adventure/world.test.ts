import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { StorySchema } from "../../src/games/adventure/story/schema";
import { context, edited, game, play, SOURCE, story, textOf } from "./fixture";

const TO_VAULT = "take brass key | e | n";

// Each row is lines separated by " | ", and the whole reply to the last one.
const REPLIES = {
  rooms: [
    ["e", "Rose Garden Roses, and an iron door. Here: bag, cake, dice. Exits: north, east, west."],
    ["e | e | w", "Rose Garden Roses. Here: bag, cake, dice. Exits: north, east, west."],
    ["e | w | exits", "Exits: east (Rose Garden), up."],
    ["u", "Too dark up there."],
    ["d", "No way there. Exits: east, up."],
    ["pull lever | d", "Cellar Damp. Exits: up."],
    ["go left", "Which way? Exits: east, up."],
  ],
  doors: [
    ["e | n", "The iron door is locked."],
    [TO_VAULT, "(unlocking the iron door) Vault Cold. Here: sapphire. Exits: south."],
    ["take rusty key | e | unlock door with key", "The rusty key does not fit."],
    [`${TO_VAULT} | lock door | x door`, "It is locked."],
  ],
  things: [
    ["take all", "Taken: lantern, brass key, rusty key, note."],
    ["take box", "It is nailed down."],
    ["take ada", "Ada would rather stay."],
    ["read note", "Ask Ada."],
    ["read lamp", "Tin."],
    ["open box", "Opened. It holds: matches."],
    ["put note in box", "(taking the note) (opening the box) Done."],
    ["e | put bag in bag", "(taking the bag) The bag will not go there."],
    ["e | put cake in bag | take bag | i", "You have: bag (with cake)."],
  ],
  rules: [
    ["open box | light lamp with matches", "(taking the matches) It glows. (+5)"],
    ["open box | take matches | light lamp", "It glows. (+5)"],
    ["pull lever | push lever | pull lever", "A hatch opens."],
    ["strum note", "No strings."],
    [`${TO_VAULT} | take sapphire`, "Taken: sapphire. It hums. (+10)"],
  ],
  USE: [
    ["use lever", "A hatch opens. (+1)"],
    ["use note", "Ask Ada."],
    ["open box | take matches | use matches", "It glows. (+5)"],
    ["open box | take matches | use lamp on matches", "It glows. (+5)"],
    ["take brass key | e | use key", "(unlocking the iron door) Opened."],
    ["e | take cake | w | use cake on ada", "She eats it."],
    ["use note on rug", "Nothing comes of it."],
  ],
  people: [
    ["talk to ada", "Wipe your feet."],
    ["ask ada about lamp", "It needs a match."],
    ["open box | light lamp with matches | show lamp to ada", "Lovely."],
    ["ask ada about rug", "Ada shrugs."],
    ["take note | give note to ada", "Ada does not want the note."],
  ],
  hints: [
    ["hint", "It is dark. (Send HINT for more.)"],
    ["hint | hint | hint", "Send LIGHT LANTERN"],
    ["hint | open box | light lamp with matches | hint", "Try the iron door."],
  ],
};

describe.each(Object.entries(REPLIES))("%s", (_, rows) => {
  test.each(rows)("%s", (lines, text) => {
    expect(play(lines).text).toBe(text);
  });
});

test("USE prefers a rule that does something to one that only talks", () => {
  const using = edited(({ rules }) => rules.unshift({ on: "shake lever", say: "It rattles." }));
  expect(play("use lever", { using }).state.world.flags).toEqual(["pulled"]);
});

test("GO TO sets out through a room that the story carried the player past", () => {
  const using = edited(({ rules }) => rules.push({ on: "jump", goto: "café" }));
  expect(play("jump | go to hall", { using }).text).toMatch(/^Rose Garden Roses, and/);
});

test("USE alone never picks a losing ending", () => {
  const move = play("e | take cake | use cake");
  expect(move.state.world.ending).toBeNull();
  expect(move.prompt.question).toBe("Use cake on what?");
});

describe("GO TO", () => {
  test.each([
    ["crosses several rooms", "e | e | go to hall", "hall"],
    ["stops where a rule intervenes", "e | e | take epee | go to hall", "garden"],
    [
      "does not use an exit that has closed",
      "pull lever | d | u | push lever | go to cellar",
      "hall",
    ],
    [
      "goes as far as a locked door",
      `${TO_VAULT} | s | lock door | drop key | w | go to vault`,
      "garden",
    ],
  ])("%s", (_, lines, room) => {
    expect(play(lines).state.world.room).toBe(room);
  });
});

describe("UNDO", () => {
  test("takes back one change at a time, points and all", () => {
    const start = game.open(undefined, context).state.world;
    expect(play("pull lever | e | look | undo").text).toMatch(/^Undone: go east\. Hall/);
    expect(play("pull lever | e | undo | undo").state.world).toEqual(start);
  });

  test("leaves a losing ending", () => {
    const ended = play("e | eat cake");
    expect(ended.prompt.hint).toContain("UNDO");
    expect(play("w", { from: ended.state }).state.world).toEqual(ended.state.world);
    expect(play("undo", { from: ended.state }).state.world.ending).toBeNull();
  });

  test("never crosses an encounter", () => {
    const { state } = game.afterEncounter(play("e | play dice").state, "dice", "won", context);
    expect(play("undo", { from: state }).text).toBe("There is nothing to undo.");
  });
});

describe("RESTART", () => {
  test("can be undone, as when a text is doubled", () => {
    const { state } = play("take lamp | e");
    const back = play("restart | restart | undo", { from: state }).state;
    expect(back).toMatchObject({ world: state.world, seen: state.seen, undo: state.undo });
  });

  test.each([
    ["e | restart", "garden"],
    ["e | restart | restart", "hall"],
    ["e | restart | yes", "garden"],
    ["e | restart | look | restart", "garden"],
    ["e | restart. restart", "garden"],
    ["e | restart | strat over", "garden"],
  ])("%s", (lines, room) => {
    expect(play(lines).state.world.room).toBe(room);
  });

  test("is dropped when a shared command comes between", () => {
    const from = game.interrupt(play("e | restart").state);
    expect(play("restart", { from }).state.world.room).toBe("garden");
  });
});

describe("encounters", () => {
  test("are requested with the story's terms", () => {
    const encounter = {
      id: "dice",
      game: "lucky21",
      level: "normal",
      wins: 2,
      inARow: false,
      losses: 1,
    };
    expect(play("e | play dice").event).toEqual({ kind: "encounter", encounter });
  });

  test.each([
    ["dice", "won", /^A medal!$/],
    ["dice", "off", /^A medal!$/],
    ["dice", "lost", /^Bad luck\.$/],
    ["dice", "left", /^Rose Garden/],
    ["gone", "won", /^Rose Garden/],
    ["constructor", "won", /^Rose Garden/],
  ])("%s %s", (id, result, text) => {
    const step = game.afterEncounter(play("e | play dice").state, id, result, context);
    expect(textOf(step.screen)).toMatch(text);
    expect(step.event).toBeUndefined();
  });
});

test("the story can be won", () => {
  const { state, text } = play(`${TO_VAULT} | take sapphire | go to hall | give sapphire to ada`);
  expect(text).toBe("Ada smiles. You have won! Score: 10 of 16.");
  expect(game.view(state)).toEqual({ room: "Hall", score: 10, won: true });
});

test("a thing put back leaves nothing in the save", () => {
  const { world } = play("take note | open box | drop note | close box").state;
  expect(world).toEqual(game.open(undefined, context).state.world);
});

test("two things with one name can each be chosen", () => {
  const using = edited(({ things }) => {
    things["brass-key"].name = "key";
    things["rusty-key"].name = "key";
  });
  expect(play("take key | 2", { using }).state.world.places).toEqual({ "rusty-key": "player" });
});

describe("the story schema", () => {
  test("keeps awkward ids, and reads its own output", () => {
    expect(Object.keys(story.rooms)).toEqual(Object.keys(SOURCE.rooms));
    expect(v.parse(StorySchema, JSON.parse(JSON.stringify(story)))).toEqual(story);
  });

  test("refuses a branch that starts another encounter", () => {
    const encounters = { dice: { game: "lucky21", won: { encounter: "dice" }, lost: "No." } };
    expect(v.is(StorySchema, { ...SOURCE, encounters })).toBe(false);
  });
});
