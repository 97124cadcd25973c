// The three games in each language, through the real engine.
import { describe, expect, test } from "vitest";
import { hangman } from "../../src/games/hangman/game";
import { PACK_WORDS } from "../../src/games/hangman/words";
import { lucky21 } from "../../src/games/lucky21/game";
import { musicWheel } from "../../src/games/music-wheel/game";
import { Wording } from "../../src/lang/wording";
import { newSession } from "../support/session";
import { guessing, loadWith } from "./hangman/support";
import { dealt } from "./lucky21/support";
import { playerOf, segmentsOf, VOICES, WILD_WEST } from "./player";

function sessionIn(language, wording = {}) {
  const rooms = { hall: { description: "..." } };
  return newSession({ story: { title: "Class", language, wording, start: "hall", rooms } });
}

test.for([
  ["es", "ahorcado fácil", "hangman easy"],
  ["es", "Musica dificil", "music wheel hard"],
  ["es", "veintiuno", "lucky 21"],
  ["es", "hangman easy", "hangman easy"],
  ["fr", "le pendu moyen", "hangman normal"],
  ["fr", "vingt-et-un facile", "lucky 21 easy"],
  ["sw", "kisia neno rahisi", "hangman easy"],
  ["sw", "bahati 21", "lucky 21"],
  ["sw", "muziki", "music wheel"],
])("in %s, %j opens a game from inside the story", ([language, text, command]) => {
  expect(sessionIn(language).send("1", text).command).toBe(command);
});

test("a game's name is not taken from a player of another language", () => {
  expect(sessionIn("en").send("1", "musica").game).toBe("adventure");
});

test("a game that a story has renamed opens by its new title", () => {
  const session = sessionIn("en", { "hangman.title": "Word Hunt" });
  expect(session.send("1", "word hunt").terminal).toMatch(/^WORD HUNT/);
});

describe.each(["en", "es", "fr", "sw"])("in %s", (language) => {
  test.for([
    [["hangman"]],
    [["hangman", "n"]],
    [["hangman easy", "give up"]],
    [["lucky"]],
    [["lucky easy"]],
    [["music"]],
    [["music easy"]],
  ])("after %j, a choice's label and its key in the hint do what it does", ([lines]) => {
    const session = sessionIn(language);
    const { choices, screen } = session.send(...lines);
    const { save } = session;
    const outcome = (text) => {
      session.save = save;
      const { game, view, understood } = session.send(text);
      return { game, view, understood };
    };
    for (const { label, send } of choices) expect(outcome(label), label).toEqual(outcome(send));
    for (const [, key, word] of screen.prompt.hint.matchAll(/(\w)=(\S+(?: \p{Ll}{4,})?)/gu)) {
      expect(outcome(key), key).toEqual({ ...outcome(word), understood: true });
    }
  });
});

describe.each(VOICES)("in %s", (_, wording) => {
  test("each welcome, and Hangman's rules, fit one segment", () => {
    const screens = [hangman, lucky21, musicWheel].map((game) => playerOf(game, { wording }).now);
    screens.push(playerOf(hangman, { wording }).send("y"));
    expect(screens.map(({ sms }) => sms).filter((sms) => segmentsOf(sms) > 1)).toEqual([]);
  });
});

test.for([
  ["es", "hit", ["c", "carta", "dame otra carta", "pido", "h", "hit"]],
  ["es", "stand", ["m", "me planto", "me planto con 16", "no más cartas", "stand"]],
  ["es", "split", ["p", "separar"]],
  ["es", undefined, ["s", "sí", "no quiero carta"]],
  ["fr", "hit", ["c", "une carte svp", "je tire"]],
  ["fr", "stand", ["r", "je reste", "je suis servi", "s"]],
  ["fr", "tip", ["conseil", "dois-je tirer ?"]],
  ["sw", "hit", ["o", "nipe karata nyingine"]],
  ["sw", "stand", ["s", "inatosha"]],
  ["sw", "double", ["d", "mara mbili"]],
])("in %s, Lucky 21 reads %s", ([language, command, texts]) => {
  for (const text of texts) {
    const player = dealt("8 8", "K 7", "", { wording: new Wording(language) });
    expect(player.send(text).command, text).toBe(command);
  }
});

test.for([
  ["es", "s", "guess s"],
  ["es", "¿hay una e?", "guess e"],
  ["es", "la m de mamá", "guess m"],
  ["es", "creo que es lantern", "guess lantern"],
  ["es", "me rindo", "give up"],
  ["fr", "o", "guess o"],
  ["fr", "y a-t-il un é ?", "guess e"],
  ["sw", "je, kuna herufi k?", "guess k"],
  ["sw", "samahani", undefined],
])("in %s, Hangman reads %j as %s", ([language, text, command]) => {
  const player = guessing("lantern", { wording: new Wording(language) });
  expect(player.send(text).command).toBe(command);
});

test.for([
  ["es", "creo que son cinco semitonos"],
  ["es", "ni idea, ¿5?"],
  ["fr", "c'est cinq demi-tons"],
  ["sw", "ni nusutoni tano"],
])("in %s, Music Wheel reads %j as 5", ([language, text]) => {
  expect(sessionIn(language).send("music easy", text).command).toBe("5");
});

test.for([
  ["yesss", "yes"],
  ["ugh. again", "yes"],
  ["👍", "yes"],
  ["👍🏽👍🏽", "yes"],
  ["👎", "no"],
  ["nooo", "no"],
])("%j answers each game's offer of another round", ([text, command]) => {
  expect(guessing("apple").send("apple", text).command).toBe(command);
  expect(dealt("K 9", "K 7").send("stand", text).command).toBe(command);
  expect(playerOf(musicWheel).send("1", "give up", text).command).toBe(command);
});

test.for([
  [
    hangman,
    "hangman.jokes.right",
    (player) => player.send(player.deal("easy").state.round.word[0]),
  ],
  [musicWheel, "music-wheel.jokes.right", (player) => winPair(player)],
  [lucky21, "lucky21.jokes.lost", (player) => goBust(player)],
])("each joke is told once in a sitting: $0.id", ([game, id, play]) => {
  const jokes = WILD_WEST.list(id);
  const player = playerOf(game);
  const told = [];
  for (let round = 0; round < 50; round++) {
    const text = play(player).terminal.toLowerCase();
    told.push(...jokes.filter((joke) => text.includes(joke)));
  }
  expect(jokes.length).toBeGreaterThan(5);
  expect(told.sort()).toEqual([...jokes].sort());
});

function winPair(player) {
  player.deal("easy");
  for (let answer = 0; player.now.view.phase === "ask"; answer++) player.send(String(answer));
  return player.now;
}

function goBust(player) {
  player.deal("easy");
  while (player.now.view.phase === "play") player.send("hit");
  return player.now;
}

describe.each([...PACK_WORDS])("the %s words", (language, words) => {
  test("pass the checks that an author's would, with short meanings", () => {
    const { problems, list } = loadWith(`language: ${language}\nwords: ${JSON.stringify(words)}`);
    expect(problems).toEqual([]);
    expect(list.alphabet).toBe(new Wording(language).text("hangman.alphabet"));
    expect(words.filter(({ meaning }) => meaning.length > 50)).toEqual([]);
  });

  test.for([
    ["easy", 4, 6],
    ["normal", 7, 9],
    ["hard", 10, 14],
  ])("are dealt on %s at the lengths that the prompt gives", ([level, shortest, longest]) => {
    const player = playerOf(hangman, { wording: new Wording(language) });
    const dealt = Array.from({ length: 20 }, () => player.deal(level).state.round.word);
    const expected = words.filter(({ word }) => word.length >= shortest && word.length <= longest);
    expect(dealt.sort()).toEqual(expected.map(({ word }) => word.toUpperCase()).sort());
  });
});
