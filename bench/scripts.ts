// Players' lines, recorded from the real engine. A seeded save replays them exactly anywhere.
import { readFileSync } from "node:fs";
import * as v from "valibot";
import { cleanLine } from "../src/engine/line";
import { createLineup, type Lineup } from "../src/engine/lineup";
import { newSave, type Save } from "../src/engine/save";
import { publicFacts } from "../src/engine/seat";
import { playTurn } from "../src/engine/turn";
import { StorySchema } from "../src/games/adventure/story/schema";
import { Dice } from "../src/games/dice";
import { aroundWheel, placeOf } from "../src/pitch";
import { smsPages } from "../src/render/sms";
import type { Screen } from "../src/screen";
import { EMPTY_SNAPSHOT } from "../src/storage/snapshot";
import type { View } from "../src/view";
import { WALKTHROUGH } from "../test/story/walkthrough";

export interface RecordedTurn {
  line: string;
  reply: string;
  before: Save;
}

export interface Script {
  start: Save;
  turns: RecordedTurn[];
}

const LETTERS_BY_FREQUENCY = [..."eariotnslcudpmhgbfywkvxzjq"];

/** What a player sends between the commands that get them anywhere. */
const DAWDLING = [
  "look",
  "what am i carrying",
  "hint",
  "exmaine lantern",
  "score",
  "frobnicate it",
];

export function builtInLineup(): Lineup {
  const compiled = readFileSync("build/story.json.txt", "utf8");
  return createLineup(v.parse(StorySchema, JSON.parse(compiled)));
}

/** The value in KV from which a script plays. */
export function storedStart({ start }: Script): string {
  return JSON.stringify({ ...EMPTY_SNAPSHOT, revision: 1, save: start, toldHowToOptOut: true });
}

/** One player at the engine, whose turns are written down. */
export class Recorder implements Script {
  readonly start: Save;
  readonly turns: RecordedTurn[] = [];
  private readonly whim: Dice;
  private save: Save;
  private screen: Screen | undefined;

  constructor(
    private readonly lineup: Lineup,
    seed: number,
  ) {
    const words = [1, 2, 3, 4].map((index) => Math.imul(seed * 4 + index, 0x9e3779b1));
    this.start = newSave(words, Date.now());
    this.save = this.start;
    this.whim = new Dice({ generator: words.toReversed(), bags: {} });
  }

  playRound(opening: string): void {
    this.send(opening);
    for (let line = this.nextMove(); line; line = this.nextMove()) this.send(line);
  }

  /** Plays the built-in story to its end, with a wasted line for every three that count. */
  playStory(afterEachStep: () => void = () => {}): void {
    if (this.save.games.adventure) this.send("adventure", "restart", "restart");
    for (const { send } of WALKTHROUGH) {
      if (this.save.active !== "adventure") this.send("adventure");
      this.send(send);
      while (this.save.encounter) this.send(this.nextMove() ?? "y");
      if (this.whim.pick([true, false, false])) this.send(this.whim.pick(DAWDLING));
      afterEachStep();
    }
  }

  /** Goes through the story, breaking off now and then for a round of each other game. */
  playMixture(turns: number, headStart = 0): Script {
    const openings = [
      "hangman normal",
      "lucky normal",
      "lucky normal",
      "music normal",
      "music hard",
    ];
    while (this.turns.length < headStart + turns) {
      this.playStory(() => {
        if (this.whim.pick([true, false, false])) this.playRound(this.whim.pick(openings));
      });
    }
    const kept = this.turns.slice(headStart, headStart + turns);
    return { start: kept[0]?.before ?? this.start, turns: kept };
  }

  private send(...lines: string[]): void {
    for (const text of lines) {
      const line = cleanLine(text);
      const turn = line && playTurn(this.lineup, this.save, line, this.start.playedAt);
      if (!turn?.save) throw new Error(`"${text}" is no move.`);
      this.turns.push({ line: text, reply: smsPages(turn.screen, 2)[0] ?? "", before: this.save });
      this.save = turn.save;
      this.screen = turn.screen;
    }
  }

  /** Undefined between rounds. */
  private nextMove(): string | undefined {
    const { view } = publicFacts(this.save, this.lineup);
    const offered = this.screen?.prompt.choices.map(({ send }) => send) ?? [];
    switch (view?.phase) {
      case "guess":
        return LETTERS_BY_FREQUENCY.find((letter) => offered.includes(letter));
      case "hail-mary":
        return this.whim.pick(["y", "n"]);
      case "play":
        return Math.min(...[view.totals].flat().map(Number)) < 17 ? "hit" : "stand";
      case "ask":
        return String(aroundWheel(semitones(view) + this.whim.pick([0, 0, 1])));
      default:
        return undefined;
    }
  }
}

function semitones({ from, to, direction }: View): number {
  const up = placeOf(String(to)) - placeOf(String(from));
  return direction === "up" ? up : -up;
}
