import * as v from "valibot";
import { CountSchema } from "../count";
import { AdventureStateSchema } from "../games/adventure/state";
import { DiceStateSchema } from "../games/dice";
import { LEVELS } from "../games/level";
import { ADVENTURE_ID, GAME_IDS, MINI_GAMES } from "../games/list";

export const MENU_ID = "menu";

const stateSchemas: Record<string, v.GenericSchema> = {
  [ADVENTURE_ID]: v.optional(AdventureStateSchema),
  ...Object.fromEntries(MINI_GAMES.map((game) => [game.id, v.optional(game.schema)])),
};

const EncounterSchema = v.variant(
  "game",
  MINI_GAMES.map((game) =>
    v.object({
      id: v.string(),
      game: v.literal(game.id),
      level: v.picklist(LEVELS),
      wins: CountSchema,
      inARow: v.boolean(),
      losses: CountSchema,
      won: CountSchema,
      lost: CountSchema,
      betweenRounds: v.boolean(),
      /** Apart from the player's solo round of the same game. */
      state: game.schema,
    }),
  ),
);
export type RunningEncounter = v.InferOutput<typeof EncounterSchema>;

export const SaveSchema = v.object({
  turn: CountSchema,
  playedAt: v.number(),
  name: v.nullable(v.string()),
  dice: DiceStateSchema,
  active: v.picklist([MENU_ID, ...GAME_IDS]),
  /** FORGET ME was the last line. */
  askedToErase: v.boolean(),
  // Strict, so that a game this version lacks makes the save unreadable rather than shorter.
  games: v.strictObject(stateSchemas),
  encounter: v.nullable(EncounterSchema),
});
export type Save = v.InferOutput<typeof SaveSchema>;

/** The seed is four random 32-bit integers. */
export function newSave(seed: number[], now: number): Save {
  return {
    turn: 0,
    playedAt: now,
    name: null,
    dice: { generator: seed, bags: {} },
    active: MENU_ID,
    askedToErase: false,
    games: {},
    encounter: null,
  };
}

export function withState(save: Save, gameId: string, state: unknown): Save {
  return { ...save, games: { ...save.games, [gameId]: state } };
}
