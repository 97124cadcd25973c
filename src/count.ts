import * as v from "valibot";

/** A stored tally: wins, turns, a revision. */
export const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
