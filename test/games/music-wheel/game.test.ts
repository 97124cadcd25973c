import { Interval, Note } from "tonal";
import { describe, expect, test } from "vitest";
import { smsPages } from "../../../src/channels/sms";
import { musicWheel } from "../../../src/games/music-wheel/game";
import { notePhrase } from "../../../src/games/music-wheel/notes";
import { judge, pickPair } from "../../../src/games/music-wheel/rules";
import { wheelFigure } from "../../../src/games/music-wheel/wheel";
import { Wording } from "../../../src/lang/wording";
import { written } from "../../../src/screen";
import { contextFor, line } from "../../support/game-context";
import { newSession } from "../../support/session";
import { playerOf, segmentsOf, VOICES } from "../player";

const EASY = "C D E F G A B".split(" ");
const NORMAL = [...EASY, ..."C# D# F# G# A# Db Eb Gb Ab Bb".split(" ")];
const HARD = [...NORMAL, "Cb", "Fb", "E#", "B#"];

function pairsOf(notes, directions) {
  return notes.flatMap((from) =>
    notes
      .filter((to) => to !== from)
      .flatMap((to) => directions.map((direction) => ({ from, to, direction }))),
  );
}

function byTonal({ from, to, direction }) {
  const rise = Note.chroma(to) - Note.chroma(from);
  return (12 + (direction === "up" ? rise : -rise)) % 12;
}

function asked(from, to, direction = "up", streak = 0) {
  const pair = { from, to, direction };
  const state = { phase: "ask", level: "normal", streak, best: streak, pair };
  return playerOf(musicWheel, { state });
}

test.each([
  ["easy", pairsOf(EASY, ["up"])],
  ["normal", pairsOf(NORMAL, ["up"])],
  ["hard", pairsOf(HARD, ["up", "down"])],
])("%s asks every pair of its notes, and no other", (level, pairs) => {
  const { dice } = contextFor();
  const met = Array.from({ length: pairs.length * 15 }, () => pickPair(level, dice));
  const distinct = (list) => [...new Set(list.map((pair) => JSON.stringify(pair)))].sort();
  expect(distinct(met)).toEqual(distinct(pairs));
});

describe("for every pair, both ways, tonal agrees with", () => {
  const pairs = pairsOf(HARD, ["up", "down"]);

  test("which answers are right", () => {
    const answers = Array.from({ length: 13 }, (_, answer) => answer);
    for (const pair of pairs) {
      const right = answers.filter((answer) => judge(pair, answer) === "right");
      expect(right).toEqual(byTonal(pair) === 0 ? [0, 12] : [byTonal(pair)]);
    }
  });

  test("each note of the count, which fits one segment", () => {
    for (const pair of pairs) {
      const { sms } = asked(pair.from, pair.to, pair.direction).send("give up");
      const counted = [...sms.matchAll(/(?<=[:,] )([A-G][#b]?) (\d+)/g)];
      expect(sms).toContain(`to ${pair.to} is ${byTonal(pair)}.`);
      expect(counted).toHaveLength(byTonal(pair));
      for (const [, to, step] of counted) expect(byTonal({ ...pair, to })).toBe(Number(step));
      expect(sms.length).toBeLessThanOrEqual(160);
    }
  });
});

test.each([...NORMAL.slice(1), "B#"])("C up to %s is named as tonal names it", (to) => {
  const distance = byTonal({ from: "C", to, direction: "up" });
  const { num, q } = Interval.get(Interval.fromSemitones(distance));
  const quality = { P: "perfect ", M: "major ", m: "minor " }[q];
  const number = ["second", "third", "fourth", "fifth", "sixth", "seventh"][num - 2];
  const name = { 0: "unison", 6: "tritone" }[distance] ?? quality + number;
  expect(asked("C", to).send(String(distance)).sms).toContain(`the size of a ${name}`);
});

describe.each(VOICES)("in %s", (_, wording) => {
  test("the drawn wheel has its twelve places and marks both notes, within 40 columns", () => {
    for (const pair of pairsOf(HARD, ["down"])) {
      const [from, to] = [pair.from, pair.to].map((note) => written(notePhrase(note, wording)));
      const rows = wheelFigure(pair, wording).lines;
      const hub = wording.text("music-wheel.hub", { from: `(${from})`, to: `[${to}]` });
      const turning = wording.text("music-wheel.turning", pair);
      const rim = rows.join("\n").replace(hub, " ").replace(turning, " ").replace("<---.", " ");
      expect(rim).toContain(`(${from})`);
      expect(rim).toContain(`[${to}]`);
      expect(rim.trim().split(/\s+/)).toHaveLength(12);
      expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(40);
    }
  });

  test("every answer to every pair fits one segment", () => {
    for (const pair of pairsOf(HARD, ["up", "down"])) {
      const state = { phase: "ask", level: "hard", streak: 99, best: 99, pair };
      const right = byTonal(pair);
      for (const text of [right, 12 - right, right === 11 ? 10 : 11, "give up", "easy", "eh"]) {
        const { screen } = musicWheel.play(state, line(String(text)), contextFor(1, null, wording));
        expect(smsPages(screen, 10)[0]).toSatisfy((sms) => sms.length <= 160);
      }
    }
  });
});

test("Spanish and French name the notes do-re-mi, and the view keeps their letters", () => {
  const pair = { from: "G#", to: "Db", direction: "up" };
  const state = { phase: "ask", level: "normal", streak: 0, best: 0, pair };
  const spanish = playerOf(musicWheel, { state, wording: new Wording("es") }).now;
  expect(spanish.sms).toContain("de Sol# a Reb");
  expect(spanish.speech).toContain("de Sol sostenido a Re bemol");
  expect(spanish.view).toMatchObject(pair);
  const french = playerOf(musicWheel, { state, wording: new Wording("fr") }).now;
  expect(french.speech).toContain("de Sol dièse à Ré bémol");
});

describe("playing", () => {
  test("the opening fits one segment; 1 begins and Q leaves with thanks", () => {
    expect(segmentsOf(playerOf(musicWheel).now.sms)).toBe(1);
    expect(playerOf(musicWheel).send("1").view).toMatchObject({ phase: "ask", direction: "up" });
    const left = playerOf(musicWheel).send("Q");
    expect(left.event).toEqual({ kind: "left" });
    expect(left.sms).toContain("Thanks");
  });

  test.each([
    "5",
    "5.",
    "five",
    "FIVE!",
    "5 semitones",
    "it's 5",
    "I think it is five",
    "up 5",
    "no idea, 5?",
  ])("%j answers A# to Eb", (text) => {
    const now = asked("A#", "Eb").send(text);
    expect(now).toMatchObject({ command: "5", event: { kind: "round", result: "won" } });
    expect(now.view).toEqual({ from: "A#", to: "Eb", direction: "up", phase: "right" });
    expect(now.speech).toContain("A sharp up to E flat is 5");
  });

  test.each(["13", "-5", "5.5", "4 or 5", "c#", "y", "hard", "constructor"])(
    "%j costs nothing",
    (text) => {
      const player = asked("A#", "Eb", "up", 3);
      const { state } = player.now;
      const now = player.send(text);
      expect(now).toMatchObject({ state, understood: false });
      expect(now.event).toBeUndefined();
    },
  );

  test("a wrong answer keeps the notes and the best streak, and breaks the streak", () => {
    const player = asked("G", "A", "up", 3);
    const now = player.send("3", "12", "1");
    expect(now.event).toEqual({ kind: "round", result: "missed" });
    expect(now.view).toMatchObject({ from: "G", to: "A", phase: "ask" });
    expect(player.send("2").sms).toContain("Streak 1, best 3.");
    expect(asked("G", "A", "up", 3).send("2").sms).toContain("Streak 4, best 4.");
  });

  test("someone who counted the other way round is told so", () => {
    expect(asked("G", "A").send("10").sms).toContain("other way round. Count up.");
    expect(asked("G", "A", "down").send("2").sms).toContain("other way round. Count down.");
    expect(asked("G", "A").send("9").sms).not.toContain("other way");
  });

  test("GIVE UP loses an open pair, but only counts out a solved one", () => {
    const open = asked("G", "A", "up", 3).send("give up");
    expect(open).toMatchObject({ event: { result: "lost" }, state: { streak: 0, best: 3 } });
    expect(open.view.phase).toBe("revealed");
    const solved = asked("G", "A", "up", 3).send("2", "give up");
    expect(solved.sms).toContain("Count: G# 1, A 2.");
    expect(solved.state.streak).toBe(4);
    expect(solved.event).toBeUndefined();
  });

  test("a level between pairs asks a new one and keeps the streak", () => {
    const { state } = asked("G", "A").send("2", "hard");
    expect(state).toMatchObject({ phase: "ask", level: "hard", streak: 1 });
  });

  test("a pair that is left waits, and one that is dealt over breaks the streak", () => {
    const player = asked("G", "A", "up", 3);
    player.send("q");
    expect(player.reopen().state).toMatchObject({ pair: { from: "G" }, streak: 3 });
    expect(player.deal("easy").state).toMatchObject({ streak: 0, best: 3 });
  });
});

test("the same pair is never asked twice running", () => {
  const session = newSession();
  session.send("music easy");
  const pairs = Array.from({ length: 200 }, () => {
    session.send("give up", "yes");
    return JSON.stringify(session.save.games["music-wheel"].state.pair);
  });
  expect(pairs.filter((pair, at) => pair === pairs[at - 1])).toEqual([]);
});
