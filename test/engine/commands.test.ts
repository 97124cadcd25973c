import { describe, expect, test } from "vitest";
import { HOUR } from "../../src/time";
import { newSession } from "../support/session";

describe("the menu", () => {
  test.each(["hi", "what is this", "🎉", "constructor"])("welcomes a first line of %j", (line) => {
    const { terminal, game } = newSession().send(line);
    expect(game).toBe("menu");
    expect(terminal).toMatch(
      /^Welcome.*1 Adventure\n2 Hangman\n3 Lucky 21\n4 Music Wheel\n5 The Only Law$/s,
    );
  });

  test.each([
    ["1", "adventure"],
    ["Two.", "hangman"],
    ["2 hangman", "hangman"],
    ["let's play hangmna", "hangman"],
    ["lets do the adventure please", "adventure"],
    ["switch to hangman", "hangman"],
    ["BLACKJACK", "lucky21"],
    ["lucky 21 hard", "lucky21"],
    ["easy music", "music-wheel"],
    ["5", "the-only-law"],
    ["only law", "the-only-law"],
    ["6", "menu"],
  ])("takes %j to %s", (line, game) => {
    expect(newSession().send(line).game).toBe(game);
  });

  test("keeps its numbers when a game is switched off", () => {
    const session = newSession({ games: ["hangman", "music-wheel"] });
    expect(session.send("hi").terminal).toMatch(/:\n2 Hangman\n4 Music Wheel$/);
    for (const line of ["3", "lucky"]) {
      expect(session.send(line)).toMatchObject({ game: "menu", understood: false });
    }
    expect(session.send("4").game).toBe("music-wheel");
  });

  test("is not there with one game", () => {
    const session = newSession({ games: ["hangman"] });
    expect(session.look().game).toBe("hangman");
    expect(session.send("hi").terminal).toContain("Clem");
    const { view } = session.send("hangman easy");
    expect(session.send("menu").view).toEqual(view);
    expect(session.send("leave", "anything").view).toEqual(view);
  });
});

test("each game keeps its place while another is played", () => {
  const session = newSession();
  const hangman = session.send("hangman easy", "e").view;
  const music = session.send("music hard").view;
  expect(session.send("leave").game).toBe("menu");
  expect(session.send("2").view).toEqual(hangman);
  expect(session.send("QUIT", "music").view).toEqual(music);
});

test("Hangman still offers its rules after a visit to the menu, but not after RULES", () => {
  const session = newSession();
  expect(session.send("hangman", "menu", "2").terminal).toContain("Want the rules?");
  expect(session.send("rules").terminal).toContain("Which level?");
});

test.each(["play", "start", "begin"])("%j in an idle room looks, and repeats nothing", (line) => {
  expect(newSession().send("adventure", "take lantern", line).command).toBe("look");
});

test("MEDIUM and NORMAL are one level", () => {
  expect(newSession().send("hangman medium")).toEqual(newSession().send("hangman normal"));
});

test.each(["rules", "HELP", "?", "score", "hello", "name Sam"])("%j costs nothing", (line) => {
  const session = newSession();
  const { view, screen } = session.send("hangman easy", "e");
  const after = session.send(line);
  expect(after.command).toBeDefined();
  expect(after.view).toEqual(view);
  expect(after.screen.prompt).toEqual(screen.prompt);
});

test.each([
  ["NAME Zoë 🎉", "Zoë 🎉"],
  ["Name: Sam.", "Sam"],
  ["ＮＡＭＥ Al", "Al"],
  ["name Bartholomew the Third", "Bartholomew"],
  [`name ${"🎉".repeat(13)}`, "🎉".repeat(12)],
  ["name __proto__", "__proto__"],
  [`name Al${"…".repeat(10)}`, "Al………"],
  ["name", null],
])("%j gives the name %j", (line, name) => {
  const session = newSession();
  session.send(line);
  expect(session.save.name).toBe(name);
});

describe("someone back after hours", () => {
  test("is told where they were, and their move is played", () => {
    const session = newSession();
    session.send("name Sam", "hangman easy");
    session.now += 5 * HOUR;
    const { terminal, command } = session.send("e");
    expect(terminal).toContain("Welcome back, Sam. You were playing Hangman.");
    expect(command).toBe("guess e");
    expect(session.send("a").terminal).not.toContain("Welcome back");
  });

  test("is told jokes again, which had run out", () => {
    const session = newSession();
    const jokes = session.catalog.wording.list("hangman.jokes.lost");
    const lose = () => {
      const text = session.send("hangman easy", "give up").terminal.toLowerCase();
      return jokes.filter((joke) => text.includes(joke));
    };
    expect(jokes.flatMap(lose).sort()).toEqual([...jokes].sort());
    expect(lose()).toEqual([]);
    session.now += 5 * HOUR;
    expect(lose()).toHaveLength(1);
  });

  test("is shown the room rather than corrected", () => {
    const session = newSession();
    session.send("adventure", "north");
    session.now += 5 * HOUR;
    expect(session.send("qwxz").terminal).toMatch(/^Welcome back\..*\nMain Street\n/s);
  });
});

test("a line meant for a game since switched off is not played in another", () => {
  const session = newSession();
  session.send("music easy");
  const { view } = session.look();
  const everyGame = session.catalog;
  session.catalog = newSession({ games: ["adventure", "hangman"] }).catalog;
  expect(session.send("2")).toMatchObject({ game: "menu", understood: false });
  session.catalog = everyGame;
  expect(session.send("music").view).toEqual(view);
});
