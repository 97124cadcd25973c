import * as v from "valibot";

/** A tally in a game's state: wins, losses, a streak. */
export const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
