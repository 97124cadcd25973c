import fc from "fast-check";
import { SegmentedMessage } from "sms-segments-calculator";
import { describe, expect, test } from "vitest";
import { readStory } from "../../cli/story-file";
import { smsPages } from "../../src/channels/sms";
import { createAdventure } from "../../src/games/adventure/game";
import { textsOf } from "../../src/stories/rooms/survey";
import { runs } from "../support/fuzz";
import { contextFor, line } from "../support/game-context";
import { newSession } from "../support/session";
import { nextMove } from "../support/tactics";
import { bodyOf } from "./files";
import { WALKTHROUGH } from "./walkthrough";

const loaded = readStory("stories/tumblewire.yaml");
const [story, problems] = [bodyOf(loaded), loaded.problems];
const game = createAdventure(story);
const table = contextFor();
const opening = game.open(undefined, table);

const textOf = ({ screen }) => smsPages(screen, 10).join("\n");
const segmentsOf = (text) => new SegmentedMessage(text).segmentsCount;

function send(state, text, result = "lost", adventure = game) {
  const move = adventure.play(state, line(text), table);
  const id = move.event?.encounter?.id;
  return id ? { ...move, ...adventure.afterEncounter(move.state, id, result, table) } : move;
}

/** The opening, and the step after each command. */
function walk(result) {
  const steps = [opening];
  for (const step of WALKTHROUGH) steps.push(send(steps.at(-1).state, step.send, result));
  return steps;
}

const walked = walk("lost");

test("SAVE alone is about the game, and with a name is a rescue", () => {
  expect(send(opening.state, "save").command).toBe("save");
  expect(send(opening.state, "save him").command).toBe("rescue");
});

test("loads without a warning, and opens in the Telegraph Office", () => {
  expect(problems).toEqual([]);
  expect(textOf(opening)).toMatch(
    /Telegraph Office\n.*Main Street is north.*\nHere: lantern, Mabel/,
  );
  expect(game.view(send(opening.state, "north").state).room).toBe("Main Street");
});

test.each(["won", "lost", "off"])("is finished with every encounter %s", (result) => {
  const steps = walk(result);
  expect(steps.slice(1).map(({ event }) => event?.encounter.game)).toEqual(
    WALKTHROUGH.map(({ encounter }) => encounter),
  );
  expect(game.view(steps.at(-1).state)).toEqual({
    room: "Telegraph Office",
    score: 100,
    won: true,
  });
  expect(steps.at(-1).state.world.visited).toHaveLength(Object.keys(story.rooms).length);
});

describe("by SMS", () => {
  const sizes = walked.map((step) => segmentsOf(textOf(step)));

  test("the walkthrough averages at most 1.3 segments, and never needs more than 2", () => {
    expect(Math.max(...sizes)).toBe(2);
    expect(sizes.reduce((sum, size) => sum + size) / sizes.length).toBeLessThanOrEqual(1.3);
  });

  test.each(["win", "lose"])("no reply needs MORE when playing the encounters to %s", (aim) => {
    for (let seed = 1; seed <= 5; seed++) {
      const session = newSession({ seed });
      const replies = [session.send("adventure")];
      for (const step of WALKTHROUGH) {
        replies.push(session.send(step.send));
        while (replies.at(-1).game !== "adventure") {
          replies.push(session.send(nextMove(replies.at(-1), aim) ?? "y"));
        }
      }
      expect(replies.at(-1).view.won).toBe(true);
      expect(replies.filter(({ pages }) => pages.length > 1)).toEqual([]);
    }
  });

  test("the first screen leaves room for the opt-out notice", () => {
    expect(segmentsOf(`${textOf(opening)}\n${"x".repeat(35)}`)).toBe(2);
  });

  test("no room needs more than 2 segments, even with everything dropped in it", () => {
    for (const { state } of walked) {
      const look = send(send(state, "drop all").state, "look");
      expect(segmentsOf(textOf(look)), textOf(look)).toBeLessThanOrEqual(2);
    }
  });

  test("every text is GSM-7, fits with the prompt, and avoids words that carriers dislike", () => {
    const disliked =
      /\b(stop|quit|cancel|end|bet|chips|casino|wager|stake|gamble|money|cash|poker)\b/i;
    for (const { value } of textsOf(story)) {
      const message = new SegmentedMessage(`${value}\nWhat now?`);
      expect(message.encodingName, value).toBe("GSM-7");
      expect(message.segmentsCount, value).toBeLessThanOrEqual(2);
      expect(value).not.toMatch(disliked);
    }
  });
});

const NOT_NOUNS = new Set(
  `a an the and of to in on at by with for but no is it its his her you one two here out then up down
  north south east west into across among behind that far has nothing thousand
  add bounces buries covered deals fills fizzes hangs humming lie lies licked light listen lowers
  mob polishes ran says spite stands stirs turn yawns
  bare best bone clean clear dry empty flat huge mended missing old open ready rusty sheer soft tall
  well wild`.split(/\s+/),
);

test("every noun in a room's description can be examined there", () => {
  const unknown = new Set();
  for (const { state } of walked.slice(0, -1)) {
    const [, description] = send(state, "look").screen.parts;
    for (const word of description.text.toLowerCase().match(/[a-z]+/g)) {
      if (NOT_NOUNS.has(word)) continue;
      const answer = send(state, `examine ${word}`);
      const isExamined =
        answer.command?.startsWith("examine") && !/^\(|Nothing odd/.test(textOf(answer));
      if (!isExamined) unknown.add(`${state.world.room}:${word}`);
    }
  }
  expect([...unknown]).toEqual([]);
});

test("GO TO reaches each neighbouring room by its name, or the last word of it", () => {
  const late = walked.at(-2).state;
  for (const [room, { exits }] of Object.entries(story.rooms)) {
    const state = { ...late, world: { ...late.world, room } };
    for (const direction of Object.keys(exits)) {
      const { room: name } = game.view(send(state, direction).state);
      for (const words of [name, name.split(" ").at(-1)]) {
        expect.soft(game.view(send(state, `go to ${words}`).state).room, words).toBe(name);
      }
    }
  }
});

/** Asks for hints until one gives a command, sends that, and goes on to the ending. */
function followHints(adventure, from) {
  let state = from;
  const sent = [];
  while (!adventure.view(state).won && sent.length < 120) {
    let hint = { state };
    do hint = send(hint.state, "hint", "lost", adventure);
    while (textOf(hint).includes("for more"));
    sent.push(/Send (.*)/.exec(textOf(hint))[1]);
    state = send(hint.state, sent.at(-1), "lost", adventure).state;
  }
  expect(adventure.view(state).won, sent.slice(-3).join()).toBe(true);
}

describe("the last hints alone finish", () => {
  test("the story from its beginning", () => followHints(game, opening.state));

  test("the museum trail", () => {
    const museum = createAdventure(bodyOf(readStory("stories/museum.yaml")));
    followHints(museum, museum.open(undefined, table).state);
  });

  test("the story from wherever a wanderer has got to", () => {
    const states = walked.map(({ state }) => state);
    const wandering = fc.oneof(
      fc.constantFrom("n", "s", "e", "w", "u", "d", "take all", "drop all"),
      fc.constantFrom(...WALKTHROUGH.map((step) => step.send)),
      fc.constantFrom(...Object.keys(story.things).map((id) => `drop ${id}`)),
    );
    const start = fc.nat(states.length - 1);
    fc.assert(
      fc.property(start, fc.array(wandering, { maxLength: 40, size: "max" }), (index, lines) => {
        followHints(
          game,
          lines.reduce((state, text) => send(state, text, "left").state, states[index]),
        );
      }),
      runs(30),
    );
  });
});

test.each([
  ["put sugar in lantern", ["feed fireflies", "use sugar", "lure fireflies with sugar"]],
  ["tell mule to stay", ["stay", "mule, stay", "say don't move", "tell him not to move"]],
  ["catch tumblewire with magnet", ["use magnet", "get wire", "hold out magnet"]],
  ["tie magnet to rope", ["drop magnet in well", "use magnet on crank", "get crank"]],
  ["ring bell", ["hit bell", "use bell", "pull the bell"]],
  ["play cards", ["play", "play 21", "challenge duchess"]],
  ["play", ["take the test", "spell", "play with mr knott"]],
  ["put crank in wheel", ["use crank", "fix wheel", "give viola the crank"]],
  ["mend line", ["use pliers", "connect wire", "fix gap with wire"]],
  ["pour lemonade in battery", ["fill battery", "use lemonade", "put lemonade in jar"]],
  ["lean ladder on rock", ["use ladder", "help amos", "give ladder"]],
])("%s has other phrasings", (command, phrasings) => {
  const index = WALKTHROUGH.findIndex((step) => step.send === command);
  const [before, after] = walked.slice(index);
  for (const phrasing of phrasings) {
    expect(send(before.state, phrasing).state.world, phrasing).toEqual(after.state.world);
  }
});

test("a reworded edition moves nobody and hands nothing back, at any step", () => {
  const reworded = createAdventure({ ...story, intro: "Once upon a time." });
  for (const { state } of walked) {
    expect(reworded.open(state, table).state.world).toEqual(state.world);
  }
});
