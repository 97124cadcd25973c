import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { check } from "../../cli/check";
import { markedLine, saved, scratch } from "./files";

async function run(options) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  const code = await check(options);
  const [report, progress] = [log, error].map((spy) => spy.mock.calls.join("\n"));
  vi.restoreAllMocks();
  return { code, report, progress };
}

function storyWith({
  hall = "{ north: yard }",
  yard = "{ south: hall }",
  rest = "",
  rules = "",
  win = "{ at: yard, has: key }",
}) {
  return `title: Test
start: hall
rooms:
  hall:
    description: A hall.
    exits: ${hall}
  yard:
    description: A yard.
    exits: ${yard}
${rest}
rules:
${rules}
  - { on: sing, if: ${win}, ending: done }
endings:
  done: { text: Done. }
`;
}

const KEY = "things:\n  key: { in: hall }";

/** So many things that the search has to be simplified. */
const CLUTTER = Array.from({ length: 20 }, (_, index) => `\n  pebble${index}: { in: hall }`).join(
  "",
);

const FAULTS = [
  [
    "a room with no way in",
    { rest: `  attic: # <-\n    description: Dust.\n${KEY}` },
    'reach "attic"',
  ],
  ["a thing that is nowhere", { rest: `${KEY}\n  coin: # <-` }, 'reach "coin"'],
  [
    "a key locked in its own box",
    {
      rest: `${KEY}\n  box: { in: hall, fixed: true, container: true, key: pin }\n  pin: { in: box } # <-`,
    },
    'reach "pin"',
  ],
  [
    "a key that can be eaten",
    { rest: KEY, rules: "  - { on: eat key, remove: key } # <-" },
    "no longer be won after: eat key.",
  ],
  [
    "a key that can be missed before a one-way exit",
    { hall: "{ north: yard } # <-", yard: "{}", rest: KEY },
    "no longer be won after: go north.",
  ],
  [
    "a key that can be dropped before a one-way exit",
    { hall: "{ north: yard } # <-", yard: "{}", rest: "things:\n  key: { in: player }" },
    "after: drop key, go north.",
  ],
  [
    "a key that can be left in the room it opens",
    { hall: "{ north: { to: yard, if: { has: key } } }", yard: "{ south: hall } # <-", rest: KEY },
    "after: take key, go north, drop key, go south.",
  ],
  [
    "a key that can be left beyond a bridge that falls later",
    {
      yard: "{ south: { to: hall, if: { not: { flag: fallen } } } }",
      rest: "things:\n  key: { in: player }",
      rules: "  - { on: jump, if: { at: yard }, set: fallen } # <-",
    },
    "after: drop key, go north, jump.",
  ],
  ...["lost", "off"].map((result) => [
    `an encounter that blocks the way when ${result}`,
    {
      rest: `encounters:
  quiz:
    game: hangman
    won: { give: key }
    ${result === "off" ? "lost" : "off"}: { give: key }
    ${result}: Too bad. # <-
things:
  key:`,
      rules: "  - { on: play, if: { not: { flag: played } }, set: played, encounter: quiz }",
    },
    result === "off" ? "with hangman switched off" : "be won after: play [quiz: lost].",
  ]),
];

describe.each([
  ["a full search", "", "Searched all"],
  ["a simplified search", CLUTTER, "no full proof"],
])("%s", (_name, clutter, claim) => {
  test.each(FAULTS)("catches %s", async (_fault, parts, expected) => {
    const text = storyWith({ ...parts, rest: parts.rest + clutter });
    const { code, report } = await run({ storyPath: saved(text) });
    expect(code).toBe(1);
    expect(report).toContain(claim);
    expect(report.split("\n").find((row) => row.includes(expected))).toContain(
      `:${markedLine(text)}: `,
    );
  });

  test.each([
    ["a key to carry", { rest: KEY }, "take key go north sing"],
    [
      "a key to put down",
      { rest: KEY, win: "{ in: { key: yard } }" },
      "take key go north drop key sing",
    ],
    [
      "a key to be rid of",
      { rest: "things:\n  key: { in: player }", win: "{ not: { has: key } }" },
      "drop key sing",
    ],
  ])("passes a story with %s", async (_story, parts, commands) => {
    const text = storyWith({ ...parts, rest: parts.rest + clutter });
    const { code, report } = await run({ storyPath: saved(text) });
    expect(report.match(/(?<=\d\. )[a-z ]+[a-z]/g).join(" ")).toBe(commands);
    expect(code).toBe(0);
  });
});

test("an ending that nothing brings about, and a story that cannot be won", async () => {
  const text = storyWith({ rest: KEY, win: "{ at: yard, not: { visited: hall } }" });
  const { code, report } = await run({ storyPath: saved(text) });
  expect(report).toMatch(/:16: No player can ever reach "done"/);
  expect(report).toMatch(/:15: No winning ending can be reached\./);
  expect(code).toBe(1);
});

test("a losing ending is no fault", async () => {
  const text = storyWith({ rest: KEY, rules: "  - { on: jump, ending: fell }" });
  const { code } = await run({ storyPath: saved(`${text}  fell: { text: Ow., win: false }`) });
  expect(code).toBe(0);
});

test("a mistake in the file is reported without a search", async () => {
  const { code, report } = await run({ storyPath: saved(storyWith({})) });
  expect(report).toMatch(/^\S+:13: There is no thing or person called "key".*\n1 fault\.$/);
  expect(code).toBe(1);
});

test("a reply that is too long only as a whole screen gets a warning", async () => {
  const text = storyWith({ rest: KEY }).replace("A yard.", "Grass. ".repeat(42));
  const { code, report } = await run({ storyPath: saved(text) });
  expect(report).toContain(':7: warning: The room "yard" takes 3 SMS segments');
  expect(code).toBe(0);
});

describe("a story with 16,384 orders to its puzzles", () => {
  const flags = Array.from({ length: 14 }, (_, index) => `f${index}`);
  const rules = flags
    .map((flag) => `  - { on: say ${flag}, if: { at: hall }, set: ${flag} }`)
    .join("\n");

  test("is won, and the search shows progress and claims nothing past its bound", async () => {
    const text = storyWith({ rules, win: `{ flag: [${flags}] }` });
    const { code, report, progress } = await run({ storyPath: saved(text), maxStates: 10_000 });
    expect(progress).toContain("10000 states explored");
    expect(report).toContain("Short walkthrough: 15 commands");
    expect(report).toContain("hit its bound at 10,000 states");
    expect(report).not.toMatch(/ever reach|no longer be won/);
    expect(code).toBe(0);
  });

  test("fails if no win is found", async () => {
    const text = storyWith({ rules, win: `{ flag: [${flags}], not: { flag: f0 } }` });
    const { code, report } = await run({ storyPath: saved(text), maxStates: 2000 });
    expect(report).toContain("No win was found within the bound");
    expect(report).not.toMatch(/ever reach|no longer be won/);
    expect(code).toBe(1);
  });
});

describe("by keys alone", () => {
  const LEVER = "things:\n  lever: { in: yard, scenery: true }\n  key: { in: hall }";
  const verdictOn = async (text) => {
    const { code, report } = await run({ storyPath: saved(text) });
    expect(code).toBe(0);
    return /By keys alone: (.*)/.exec(report)[1];
  };
  const win = "{ at: yard }";
  const singing = storyWith({ rest: KEY, win });
  const pulling = storyWith({ rest: LEVER, win }).replace("on: sing", "on: pull lever");

  test.each([
    ["a word that nothing invites", singing, 'The step "sing" in Yard needs words'],
    ["a word that the room invites", singing.replace("A yard.", "Send SING"), "without hints"],
    ["a word that USE finds", storyWith({ rest: KEY }), "without hints"],
    [
      "a word that a thing invites",
      singing.replace("{ in: hall }", "{ in: yard, description: SING to it. }"),
      "without hints",
    ],
    [
      "a word that a hint invites",
      `${singing}hints:\n  song: { steps: [Be loud., Send SING] }`,
      'with hints. Only a hint offers "sing" in Yard',
    ],
    ["a number to say", singing.replace("on: sing", "on: say twelve"), "without hints"],
    ["a thing that is never named", pulling, '"pull lever" in Yard needs words'],
    ["a thing that the room names", pulling.replace("A yard.", "A lever."), "without hints"],
    [
      "a longer way that needs no words",
      storyWith({
        rest: KEY,
        win: "{}",
        rules: "  - { on: turn key, if: { at: yard }, ending: done }",
      }),
      "without hints",
    ],
  ])("%s", async (_story, text, expected) => {
    expect(await verdictOn(text)).toContain(expected);
  });
});

test("prices follow the story's own wording", async () => {
  const text = storyWith({ rest: KEY });
  const wordy = `${text}wording:\n  rooms.taken: ${"Well done. ".repeat(16)}{names}`;
  expect((await run({ storyPath: saved(text) })).report).toMatch(/take key +1\n/);
  expect((await run({ storyPath: saved(wordy) })).report).toMatch(/take key +2\n/);
});

test("the map keeps a story's words as text", async () => {
  const text = storyWith({
    rest: KEY,
    hall: "{ north: { to: yard, if: { has: key } } }",
    yard: "{}",
  });
  const storyPath = saved(text.replace("A yard.", `A yard.\n    name: '"]<b>|end'`));
  await run({ storyPath, mapPath: scratch("map.mmd") });
  expect(readFileSync(scratch("map.mmd"), "utf8")).toBe(`flowchart TD
  room0(["Hall"])
  room1["#34;#93;#60;b#62;#124;end"]
  room0 -.->|"north"| room1
`);
  expect((await run({ storyPath, mapPath: storyPath })).report).toContain("would overwrite");
  expect(readFileSync(storyPath, "utf8")).toContain("title: Test");
});

test.each([
  ["museum", "13 commands", "without hints"],
  ["tumblewire", "44 commands", "with hints"],
])("%s.yaml is sound", async (name, length, hints) => {
  const { code, report } = await run({ storyPath: `stories/${name}.yaml` });
  expect(report).toContain(`Shortest walkthrough: ${length}`);
  expect(report).not.toContain("do not win");
  expect(report).toContain(`By keys alone: it can be won, ${hints}.`);
  expect(report).toMatch(/\nNo faults found\.$/);
  expect(code).toBe(0);
});
