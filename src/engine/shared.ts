import { aside, type Part, prose, type Screen } from "../screen";
import type { SharedCommand } from "./commands";
import { endEncounter, goal, progress } from "./encounter";
import { ERASE_QUESTION } from "./erasing";
import { type Answer, type Context, offeredMiniGame, type Scene, soleGame } from "./lineup";
import { menuRules, menuScreen, welcome } from "./menu";
import type { Save } from "./save";
import { interruptSeat, leaveSeat, seatOf, showSeat, takeSeat } from "./seat";

/** Answers a command that works in every game. */
export function answerShared(before: Save, command: SharedCommand, context: Context): Answer {
  const { lineup } = context;
  const save = interruptSeat(before, lineup, command.kind);
  switch (command.kind) {
    case "open":
      if (lineup.offered.includes(command.game)) return takeSeat(save, command, context);
      return refuse(before, "That game is not on offer here.", context);
    case "name":
      return rename(save, command.name, context);
    case "menu":
      return { ...toMenu(save, context), command: "menu" };
    case "leave":
    case "quit":
      return { ...leave(save, context), command: "leave" };
    case "rules":
      return { save, screen: remark(save, rules(save, context), context), command: "rules" };
    case "score":
      return { save, screen: remark(save, score(save, context), context), command: "score" };
    case "forget me":
      return {
        save: { ...save, askedToErase: true },
        screen: ERASE_QUESTION,
        command: "forget me",
      };
    case "greet": {
      const isAtMenu = !seatOf(save, lineup);
      const screen = isAtMenu ? menuScreen(lineup, welcome(lineup)) : showSeat(before, context);
      return { save: before, screen, command: "greet" };
    }
    // The caller holds the pages. These screens stand in when it has none to give.
    case "more":
    case "repeat":
      return { save: before, screen: showSeat(before, context), command: command.kind };
  }
}

/** Says something, then puts the game back in front of the player, without its pictures. */
function remark(save: Save, said: Part[], context: Context): Screen {
  const { parts, prompt } = showSeat(save, context);
  const seat = seatOf(save, context.lineup);
  // A room would cost a segment to describe again, and LOOK brings it back.
  if (!seat || seat.game === context.lineup.adventure) return { parts: said, prompt };
  return { parts: [...said, ...parts.filter((part) => part.kind !== "art")], prompt };
}

function refuse(save: Save, reason: string, context: Context): Answer {
  return { save, screen: remark(save, [prose(reason)], context), command: null };
}

function rename(before: Save, name: string, { lineup, table }: Context): Answer {
  if (name === "") return refuse(before, "Put a name after it: NAME Sam.", { lineup, table });
  const save = { ...before, name };
  const context = { lineup, table: { ...table, playerName: name } };
  const screen = remark(save, [prose(`Hello, ${name}.`)], context);
  return { save, screen, command: `name ${name}` };
}

function toMenu(save: Save, context: Context): Scene {
  const game = soleGame(context.lineup);
  if (game) return takeSeat(save, { game }, context);
  return leaveSeat(save, [], context);
}

function leave(save: Save, context: Context): Scene {
  const seat = seatOf(save, context.lineup);
  if (seat?.match) return endEncounter(save, seat.match.encounter.id, "left", context);
  const farewell = offeredMiniGame(context.lineup, save.active)?.farewell;
  return leaveSeat(save, [prose(farewell ?? "Your place is saved. Come back any time.")], context);
}

function rules(save: Save, { lineup }: Context): Part[] {
  const seat = seatOf(save, lineup);
  if (!seat) return menuRules(lineup);
  const parts = seat.game.rules(seat.state);
  // A game's asides tell of things, such as changing level, that only solo play allows.
  if (seat.match)
    return [...parts.filter(({ kind }) => kind !== "aside"), prose(goal(seat.match.encounter))];
  const commands = soleGame(lineup) ? "SCORE, REPEAT, FORGET ME" : "MENU, SCORE, REPEAT";
  return [...parts, aside(`Also: ${commands}.`)];
}

function score(save: Save, { lineup, table }: Context): Part[] {
  const seat = seatOf(save, lineup);
  if (seat?.match) return [prose(progress(seat.match.encounter))];
  if (seat) return seat.game.score(seat.state, table);

  const played = lineup.offered.filter((game) => save.games[game.id] !== undefined);
  if (played.length === 0) return [prose("No score yet. A clean record!")];
  return played.flatMap((game) => [
    prose(`${game.title}:`),
    ...game.score(save.games[game.id], table),
  ]);
}
