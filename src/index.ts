import * as v from "valibot";
import compiledStory from "../build/story.json.txt";
import { createLineup } from "./engine/lineup";
import { StorySchema } from "./games/adventure/story/schema";
import { createApp } from "./handlers/app";
import { courierFor } from "./handlers/gateways/list";
import type { Bindings } from "./handlers/http";
import { PlayerObject } from "./player/object";
import { rehearse } from "./player/rehearsal";

// Done once at start-up, which has its own allowance, rather than in some player's 10 ms.
const lineup = createLineup(v.parse(StorySchema, JSON.parse(compiledStory)));
rehearse(lineup);

export class Player extends PlayerObject {
  constructor(state: DurableObjectState, env: Bindings) {
    super(state, env, lineup, courierFor);
  }
}

export { BudgetObject as Budget } from "./player/budget";

export default createApp(lineup.title);
