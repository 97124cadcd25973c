import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { respelled, Speller } from "../../src/lang/spelling";
import { defaultWording, ENGLISH_WORDING } from "../../src/lang/wording";
import { scratch } from "../story/files";

const speller = new Speller(
  `the take pull cross down bridge square sugar label lemonade plier adventure enough should rope
  mule handle saloon read hum`.split(/\s+/),
);

test.each([
  ["brij", "bridge"],
  ["skware", "square"],
  ["shuger", "sugar"],
  ["labul", "label"],
  ["lemonaid", "lemonade"],
  ["advencher", "adventure"],
  ["enuf", "enough"],
  ["shud", "should"],
  ["dwn", "down"],
  ["rop", "rope"],
  ["tek", "take"],
  ["crosin", "crossing"],
  ["plyers", "pliers"],
  ["tkae", "take"],
  ["tje", "the"],
])("%s is %s", (typed, meant) => {
  expect(speller.correct(typed)).toBe(meant);
});

test.each(["crass", "peel", "meal", "rip", "candle", "salmon", "rood", "hun", "ropes", "b4", "ñu"])(
  "%s is left as it is",
  (word) => {
    expect(speller.correct(word)).toBe(word);
  },
);

test("a word that cannot be meant is not suggested", () => {
  expect(speller.correct("brij", (known) => known !== "bridge")).toBe("brij");
});

test("only English is respelled", () => {
  expect(respelled("gv me a clu", ENGLISH_WORDING)).toBe("give me a clue");
  expect(respelled("gv me a clu", defaultWording("es"))).toBe("gv me a clu");
});

test("common-words.json is what scripts/common-words.ts writes", () => {
  const file = scratch("words.json");
  execFileSync(process.execPath, ["--import=tsx", "scripts/common-words.ts", file]);
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  expect(read("src/lang/en/common-words.json")).toEqual(read(file));
});
