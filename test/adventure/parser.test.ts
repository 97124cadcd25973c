import { describe, expect, test } from "vitest";
import { MAX_CHARACTERS } from "../../src/games/adventure/command";
import { MAX_COMMANDS } from "../../src/games/adventure/play";
import { context, game, play } from "./fixture";

// Each row is lines separated by " | ", and the command that the last one is read as.
const READINGS = {
  "verbs and abbreviations": [
    ["l", "look"],
    ["i", "inventory"],
    ["z", "wait"],
    ["e", "go east"],
    ["x lamp", "examine lantern"],
    ["look in box", "search box"],
    ["grabbed the note", "take note"],
    ["north east", "go northeast"],
    ["twang lantern", "strum lantern"],
    ["strike up the lantern", "strum lantern"],
    ["drop note in box", "put note in box"],
    ["put the note on the floor", "drop note"],
  ],
  "split particles": [
    ["pick the lantern up", "take lantern"],
    ["pick up lantern", "take lantern"],
    ["take lamp | put it down", "drop lantern"],
    ["turn the lamp on", "light lantern"],
    ["put the note on the desk", "put note in desk"],
    ["take the note off the desk", "take note"],
    ["open box | take the matches out of the box", "take matches"],
  ],
  names: [
    ["take the brass key", "take brass key"],
    ["take rusty", "take rusty key"],
    ["x table", "examine table"],
    ["x lanterns", "examine lantern"],
    ["e | x rose", "examine roses"],
    ["e | e | take epee", "take épée"],
    ["e | go to cafe", "goto café"],
    ["e | e | take salt and pepper and prototype", "take salt and pepper; take prototype"],
    ["e | e | talk to Mr. Finch. w", "talk mr. finch; go west"],
    ["constructor", undefined],
    ["take __proto__", undefined],
    ["toString lantern", undefined],
  ],
  pronouns: [
    ["x note | take it", "take note"],
    ["x note | talk to ada | show it to her", "show note to ada"],
    ["take note and lamp | drop them", "drop note; drop lantern"],
    ["take it", "clarify object"],
    ["x lamp | ask ada about it", "ask ada about lantern"],
  ],
  "lists and ALL": [
    ["take note, lamp and brass key", "take note; take lantern; take brass key"],
    ["take all", "take lantern; take brass key; take rusty key; take note"],
    ["take everything except for the lamp and note", "take brass key; take rusty key"],
    ["take all keys", "take brass key; take rusty key"],
    ["open box | take all from box", "take matches"],
    ["take note and lamp | drop all but note", "drop lantern"],
    ["drop all", "drop all"],
  ],
  chains: [
    ["take lamp then e", "take lantern; go east"],
    ["take lamp and go east", "take lantern; go east"],
    ["e. take cake. w", "go east; take cake; go west"],
    ["e e w", "go east; go east; go west"],
    ["open the box and look inside", "open box; search box"],
    ["ok, take the note, thanks", "take note"],
    ["take note and after that read it", "take note; read note"],
    ["take desk. e", "take desk; go east"],
    ["take key. e", "clarify object"],
    ["take note. frobnicate. e", undefined],
    ["e. play dice. w", "go east; play dice"],
  ],
  "AGAIN and OOPS": [
    ["e | g", "go east"],
    ["x note | do that again", "examine note"],
    ["again", "again"],
    ["take blorp | oops lantern", "take lantern"],
    ["take blorp | *note", "take note"],
    ["blorp note | sorry, I meant read", "read note"],
    ["blorp | *take note", "take note"],
    ["put blorp in box | oops note", "put note in box"],
  ],
  "answers to questions": [
    ["take key | 2", "take rusty key"],
    ["take key | one", "take brass key"],
    ["take key | the second one", "take rusty key"],
    ["take key | brass", "take brass key"],
    ["take key | rusyt", "take rusty key"],
    ["take key | both", "take brass key; take rusty key"],
    ["take key | 7 | 1", "take brass key"],
    ["take key | e", "go east"],
    ["put key in blorp", undefined],
    ["take key and blorp", undefined],
    ["put key in box | rusty", "put rusty key in box"],
    ["take note and key | 1", "take note; take brass key"],
    ["take brass key | drop key", "drop brass key"],
    ["open | the box", "open box"],
    ["open | e", "go east"],
    ["open | hint", "hint"],
    ["take | key | 2", "take rusty key"],
    ["put note | in the box", "put note in box"],
    ["ask ada about | roses", "ask ada about roses"],
  ],
  movement: [
    ["Go east.", "go east"],
    ["Go to the garden, please.", "goto rose garden"],
    ["stroll quietly towards the east", "go east"],
    ["use the east door", "go east"],
    ["garden", "goto rose garden"],
    ["e | head back", "go back"],
    ["leave", "go out"],
    ["turn right", "clarify direction"],
    ["step closer to the desk", "approach desk"],
    ["e | go through the iron door", "enter iron door"],
    ["e | go to ada", "goto hall"],
    ["take the stairs", "go up"],
    ["go to the vault", undefined],
    ["go to the cellar", undefined],
  ],
  people: [
    ["hi ada", "talk ada"],
    ["talk", "talk ada"],
    ["speak with the housekeeper", "talk ada"],
    ["Ada, where is the garden?", "ask ada about rose garden"],
    ["where is the garden, Ada?", "ask ada about rose garden"],
    ["ask her if she likes roses", "ask ada about roses"],
    ["ask about lamp", "ask ada about lantern"],
    ["ask ada about the moon", "ask ada about moon"],
    ["hand ada the note", "give note to ada"],
    ["let her read the note", "show note to ada"],
    ["e | swordfish", "say swordfish"],
    ["swordfish", undefined],
  ],
  "what newcomers type": [
    ["could you please grab the lamp for me", "take lantern"],
    ["I'd like to go east now", "go east"],
    ["i'll have the note", "take note"],
    ["try using the lever", "use lever"],
    ["can u tlk 2 ada pls", "talk ada"],
    ["what's in the box?", "search box"],
    ["is the box locked?", "examine box"],
    ["what is written on the note", "read note"],
    ["we ought to open the box", "open box"],
    ["lantern", "examine lantern"],
    ["what am I carrying", "inventory"],
    ["remind me where I am", "look"],
    ["where can I go from here", "exits"],
    ["no idea what to do", "hint"],
    ["i dont get it", "help"],
    ["are you a robot", "about"],
    ["how many points have I got", "score"],
    ["good morning!", "greet"],
    ["x note | i hate this", "chatter"],
    ["don't take the lantern", "chatter"],
    ["use the brass key to open the box", "open box with brass key"],
  ],
  typos: [
    ["tkae lantern", "take lantern"],
    ["take lantren", "take lantern"],
    ["exmine the dsek", "examine desk"],
    ["go eats", "go east"],
    ["goeast", "go east"],
    ["look arond", "look"],
    ["lanturn", "examine lantern"],
    ["take the nice old lantern", "take lantern"],
    ["take lantern oil", undefined],
    ["take mug", undefined],
    ["take note | unod", undefined],
    ["restrat", undefined],
  ],
};

describe.each(Object.entries(READINGS))("%s", (_, rows) => {
  test.each(rows)("%s", (lines, command) => {
    expect(play(lines).command).toBe(command);
  });
});

describe("guesses", () => {
  test("are said aloud", () => {
    expect(play("take lantren").text).toBe("(take lantern) Taken: lantern.");
  });

  test.each([
    ["e | take cake", "eat ckae", "eat cake"],
    ["e | take cake | w", "give cake to alba", "give cake to ada"],
    ["e", "paly dice", "play dice"],
    ["look", "should I pull the lever", "pull lever"],
  ])(
    "wait for a yes when they are doubtful, or hard to take back: %s | %s",
    (before, slip, command) => {
      const from = play(before).state;
      const asked = play(slip, { from });
      expect(asked.state.world).toEqual(from.world);
      expect(asked.event).toBeUndefined();
      expect(asked.prompt.question).toBe(`Did you mean ${command.toUpperCase()}?`);
      expect(play("y", { from: asked.state }).command).toBe(command);
      expect(play("n", { from: asked.state }).state.world).toEqual(from.world);
    },
  );
});

describe("what has not been seen", () => {
  const shapes = [
    "take _",
    "_",
    "x _",
    "go to _",
    "where is _",
    "ask ada about _",
    "put note in _",
  ];
  test.each(shapes)("is answered like nonsense: %s", (shape) => {
    for (const word of ["sapphire", "saphire", "matches", "medal", "zither"]) {
      const [unseen, nonsense] = [
        play(shape.replace("_", word)),
        play(shape.replace("_", "qwxzv")),
      ];
      expect(unseen.text.replace(word, "qwxzv")).toBe(nonsense.text);
      expect(unseen.command?.replace(word, "qwxzv")).toBe(nonsense.command ?? undefined);
    }
  });

  test("but what has been seen is placed", () => {
    expect(play("e | take lantern").text).toBe("You saw the lantern in the Hall. Try GO TO HALL.");
  });
});

describe("questions and refusals", () => {
  test("an unknown word is named, with something that would work", () => {
    expect(play("frobnicate").text).toBe(
      'I do not know "frobnicate". Try TAKE LANTERN, LOOK or HINT.',
    );
    expect(play("q".repeat(300)).text).toContain(`"${"q".repeat(17)}..."`);
  });

  test("two keys are offered by number", () => {
    expect(play("take key").prompt).toEqual({
      question: "Which do you mean?",
      hint: "1 brass key, 2 rusty key",
      expects: "choice",
      choices: [
        { label: "brass key", send: "1" },
        { label: "rusty key", send: "2" },
      ],
    });
  });

  test("a chain stops at a failure, and says what was not done", () => {
    const move = play("take desk. e");
    expect(move.text).toBe("You cannot carry the desk. (Not done: go east.)");
    expect(move.state.world.room).toBe("hall");
  });

  test("a chain stops at its bound and says so", () => {
    const move = play("e. w. ".repeat(MAX_COMMANDS));
    expect(move.command.split("; ")).toHaveLength(MAX_COMMANDS);
    expect(move.text).toContain(`Only ${MAX_COMMANDS} commands`);
  });

  test("a line past the limit is refused unread", () => {
    const move = play("take lantern. ".repeat(114));
    expect(move.text).toContain(String(MAX_CHARACTERS));
    expect(move.state).toEqual(game.open(undefined, context).state);
  });
});

test.each([
  ["I didn't mean that, undo", "take note | take lamp", "undo"],
  ["turn round and go back", "e", "go back"],
  ["go to the hall then take the note", "look", "goto hall; take note"],
])("%j does each thing once", (line, before, command) => {
  expect(play(`${before} | ${line}`).command).toBe(command);
});
