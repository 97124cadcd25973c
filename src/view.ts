import * as v from "valibot";

/** The public facts of a game, for the JSON view. Nothing secret goes in. */
export const ViewSchema = v.record(
  v.string(),
  v.union([
    v.null(),
    v.boolean(),
    v.number(),
    v.string(),
    v.array(v.union([v.number(), v.string(), v.array(v.string())])),
  ]),
);
export type View = v.InferOutput<typeof ViewSchema>;
