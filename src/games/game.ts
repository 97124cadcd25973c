import type * as v from "valibot";
import type { Part, Screen } from "../screen";
import type { View } from "../view";
import type { Dice } from "./dice";
import type { Level } from "./level";

/** One line from the player, cleaned. It is never empty. */
export interface Line {
  /** As typed, on one line, without invisible characters or a signature: `Hit me, Zoë!` */
  typed: string;
  /** Lower case, with plain quotes and no punctuation at either end: `hit me, zoë`. */
  text: string;
}

/** What a game may use beyond its own state. */
export interface Table {
  dice: Dice;
  playerName: string | null;
}

/** A request from the adventure to play another game until its target is met or missed. */
export interface Encounter {
  id: string;
  /** The id of a mini-game: `hangman`, `lucky21` or `music-wheel`. */
  game: string;
  level: Level;
  /** Rounds to win, and whether they must come one after another. */
  wins: number;
  inARow: boolean;
  /** Lost rounds that lose the encounter. */
  losses: number;
}

/** `off` means that the operator has switched the encounter's game off. */
export type EncounterOutcome = "won" | "lost" | "left" | "off";

/** How a round ended. With `missed` the round goes on, but a run of wins is broken. */
export type RoundResult = "won" | "lost" | "tied" | "missed";

export type GameEvent =
  /** The screen's parts are a farewell. The engine replaces its prompt with the menu. */
  | { kind: "left" }
  | { kind: "round"; result: RoundResult }
  /** The screen's parts lead in. The engine replaces its prompt with the first round. */
  | { kind: "encounter"; encounter: Encounter };

export interface Step<State> {
  state: State;
  screen: Screen;
  event?: GameEvent;
}

export interface Move<State> extends Step<State> {
  /** What the line was taken to mean, in its canonical spelling; null if it was not understood. */
  command: string | null;
  /** A name that the player gave. The engine remembers it. */
  name?: string;
}

/** A pure state machine. Its state is plain JSON, and no method changes the state it is given. */
export interface Game<State> {
  id: string;
  title: string;
  /** Whole lines, in lower case, that open it. The first is the canonical one. */
  names: string[];
  schema: v.GenericSchema<unknown, State>;
  /** Starts the game, or comes back to it. */
  open(state: State | undefined, table: Table): Step<State>;
  play(state: State, line: Line, table: Table): Move<State>;
  /** Where things stand, complete enough to play on from. It rolls no dice. */
  show(state: State, table: Table): Screen;
  /** The answers to RULES and SCORE. The engine adds the current prompt. */
  rules(state: State): Part[];
  score(state: State, table: Table): Part[];
  view(state: State): View | null;
  /** Called when a shared command passes the game by, to drop a question that was pending. */
  interrupt?(state: State, command: string): State;
}

/** A game of rounds, which can be played alone or as an encounter. */
export interface MiniGame<State> extends Game<State> {
  /** Skips every question and starts a new round. */
  deal(state: State | undefined, level: Level, table: Table): Step<State>;
  /** What is said on LEAVE. */
  farewell: string;
}

/** A game that starts encounters. */
export interface HostGame<State> extends Game<State> {
  /** Goes on from an encounter. The step it returns starts no other. */
  afterEncounter(state: State, id: string, outcome: EncounterOutcome, table: Table): Step<State>;
  /** A sentence for someone back after hours: "You were in the Saloon." */
  whereabouts(state: State): string;
}
