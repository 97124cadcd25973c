import type { Meta } from "./parser/reading";
import { suggestion } from "./prompts";
import { describeScore } from "./world/describe";
import { currentRoom, type Scene } from "./world/world";

export const HOW_TO_PLAY =
  "Say what to do: LOOK, NORTH, TAKE or EXAMINE or USE a thing, TALK TO or ASK someone ABOUT it, " +
  "GO TO a place, INVENTORY, UNDO. Join commands with THEN. Stuck? Send HINT.";

/** Talk about the game that changes nothing in it. */
export type Remark = Exclude<Meta, "again" | "undo" | "restart" | "hint" | "repeat" | "menu">;

export function answerRemark(scene: Scene, remark: Remark): string {
  const advice = scene.world.ending === null ? ` ${suggestion(scene)}` : "";
  switch (remark) {
    case "help":
      return HOW_TO_PLAY;
    case "score":
      return describeScore(scene);
    case "about":
      return `This is ${scene.setting.story.title}, a story game run by a computer. You say what to do.${advice}`;
    case "greet":
      return `Hello! You are in ${currentRoom(scene).name}.${advice}`;
    case "yes":
      return `Good.${advice}`;
    case "no":
      return "Very well.";
    case "more":
      return `That is all for now.${advice}`;
    case "save":
      return "Your place is kept after every move. Come back any time.";
    case "self":
      return "You look like someone who will get to the bottom of this.";
    case "thanks":
      return `Glad to have you.${advice}`;
    case "chatter":
      return `Noted.${advice}`;
  }
}
