// Reads where the player is going, and "where is".
import { GAP } from "../state";
import type { Direction } from "../story/schema";
import { listedExits } from "../world/conditions";
import { directionName, exitsInFull } from "../world/describe";
import { spell } from "../world/spelling";
import { stockLine } from "../world/stock";
import { routeTo } from "../world/travel";
import { currentRoom, entityOf, isCarried } from "../world/world";
import {
  best,
  findThing,
  isRuled,
  matches,
  nameAt,
  namedAmong,
  roomOf,
  thingsAmong,
} from "./nouns";
import {
  act,
  askForRest,
  complaint,
  fromIdiom,
  guessedIf,
  type Parse,
  reply,
  walkTo,
} from "./parse";
import type { Scope } from "./scope";
import { DIRECTION_OF, isGrammar, keyWords, splitAt, toWords } from "./words";

const COMPASS = /north|south|east|west/;
const ONWARD = /^(on|onwards?|ahead|forwards?|straight|across|over|through|further|deeper|past)$/;
const VERTICAL = /stair|step|trapdoor|hatch/;
const PASSAGE = /door|exit|stair|step|hatch|bridge|tunnel|gate|entrance|path|trail|road/;

/** The other rooms that the words name, themselves or by what was seen there. The likeliest is last. */
export function placesAmong(scope: Scope, words: string[]): string[] {
  const things = scope.here.filter(({ id }) => entityOf(scope, id)?.kind !== "scenery");
  const named = words.flatMap((_, at) => {
    const [room, thing, absent] = [scope.rooms, things, scope.elsewhere].map((all) =>
      nameAt(all, words, at),
    );
    const before = words.slice(0, at).join(" ");
    const isEnd = /\b(to|into)( \w+){0,3}$/.test(before);
    const isByThing = absent && isEnd && absent.rank > (room?.rank ?? 0);
    const id = isByThing ? roomOf(scope, absent.id) : room?.id;
    // The last word of "it is mine" is no place.
    const isOther =
      /\b(my|is|its|(from|outside|(?<!top )of)( the)?)$/.test(before) ||
      (thing?.rank ?? 0) >= (room?.rank ?? 1);
    return id && id !== scope.world.room && !isOther ? { id, isEnd } : [];
  });
  const ends = named.filter(({ isEnd }) => isEnd);
  return (ends.length > 0 ? ends : named.toReversed()).map(({ id }) => id);
}

export function readMovement(scope: Scope, verb: string, said: string[]): Parse {
  // In "climb the pole with the ladder", the means is not the way.
  const [way, , means] = splitAt(said, (word) => word === "with" || word === "using");
  const words = thingsAmong(scope, means)[0] ? way : said;
  const directions = words.flatMap((word) => DIRECTION_OF.get(word) ?? []);
  const direction = directions.find((it) => COMPASS.test(it)) ?? directions[0];
  const room = placesAmong(scope, words).at(-1);
  if (room) return walkTo(room);

  const isWay = (word: string): boolean =>
    DIRECTION_OF.has(word) || ONWARD.test(word) || /^(way|room|place)$/.test(word);
  const place = words.filter(
    (word) => /^(it|him|her)$/.test(word) || !(isGrammar(word) || isWay(word)),
  );
  if (place.length === 0) return noPlace(scope, verb, words, direction);
  const rooms = matches(scope.rooms, place).map(({ id }) => id);
  const isHere = rooms.includes(scope.world.room);
  const [thing] = thingsAmong(scope, words);
  // "The mine" will do for the Mine Gate.
  if (rooms[0] && !isHere && (thing?.kind ?? "scenery") === "scenery")
    return toRoom(rooms[0], words);
  const isRuledThing = isRuled(scope, verb, thing) || isRuled(scope, "enter", thing);
  const isByWay = direction !== "in" && !words.includes("to") && (thing || isHere) && !isRuledThing;
  if (direction && (COMPASS.test(direction) || isByWay)) return go(scope, direction);
  if (isHere && !isRuledThing) return walkTo(scope.world.room);
  if (thing && words[0] === "past") return throughPassage(scope, "path");
  if (!thing && place.every((word) => PASSAGE.test(word)))
    return throughPassage(scope, place.join(), direction);
  return /^(left|right|somewhere)$/.test(place.join())
    ? whichWay(scope)
    : toThing(scope, verb, words, place);
}

/** To go out of a room that has been left already asks for nothing. */
function toRoom(room: string, words: string[]): Parse {
  return /^out(side| of|ta)/.test(words.join(" ")) ? fromIdiom("ok") : walkTo(room);
}

/** The way that this line has just spoken of. */
export function waySaid(scope: Scope): Parse | undefined {
  if (scope.hasWalked) return undefined;
  const point = scope.said.findLast((word) => COMPASS.test(word) || /^(up|down)stairs$/.test(word));
  const direction = DIRECTION_OF.get(point ?? "");
  const named = placesAmong(scope, scope.said).at(-1);
  if (named) return walkTo(named);
  if (direction) return go(scope, direction);
  const room = roomOf(scope, namedAmong(scope.elsewhere, scope.said).at(-1) ?? "");
  return room ? walkTo(room) : undefined;
}

/** THERE is a place just spoken of, and ON is the way that the player was going. */
function noPlace(scope: Scope, verb: string, words: string[], direction?: Direction): Parse {
  const { offer, mentioned = [], lastRoom, lastCommand } = scope.state;
  const isVague = !direction || direction === "in" || words.includes("there");
  const said = isVague && waySaid(scope);
  if (said) return said;
  const topic = lastCommand?.split(" about ")[1];
  const spoken = toWords(offer?.accept ?? topic ?? entityOf(scope, mentioned[0])?.name ?? "");
  const room = (words.includes("there") || direction === "in") && placesAmong(scope, spoken)[0];
  if (room) return walkTo(room);
  if (direction || verb === "enter") return go(scope, direction ?? "in");
  if (words.includes("back")) {
    if (lastRoom) return act({ verb: "goto", noun: lastRoom }, "go back");
    return reply("go back", stockLine(scope, "rooms.no-way-back", { exits: exitsInFull(scope) }));
  }
  if (verb === "goto") return askForRest(scope, "go to", "where");
  if (verb === "climb") return throughPassage(scope, "stairs");
  return words.some((word) => ONWARD.test(word)) ? throughPassage(scope, "path") : whichWay(scope);
}

function go(scope: Scope, direction: Direction): Parse {
  const isWritten = currentRoom(scope).exits.some((exit) => exit.direction === direction);
  const isVague = direction === "in" || direction === "out";
  if (!isVague || isWritten || isRuled(scope, "go", { id: direction }))
    return act({ verb: "go", noun: direction });
  const command = `go ${direction}`;
  const exits = listedExits(scope);
  const level = exits.filter((exit) => exit.direction !== "up" && exit.direction !== "down");
  // The way in is the only new one. Of two ways, the way out leads to where the story began.
  const inward = level.filter(({ to = "" }) => !scope.world.visited.includes(to));
  const home = exits.length === 2 ? routeTo(scope, scope.storyIndex.story.start) : [];
  const choices = direction === "in" ? [inward] : [exits, level, home?.slice(0, 1) ?? []];
  const [exit] = choices.find((list) => list.length === 1) ?? [];
  return exit ? act({ verb: "go", noun: exit.direction }, command) : whichWay(scope, command);
}

function whichWay(scope: Scope, command = "clarify direction"): Parse {
  const text = stockLine(scope, "rooms.which-way", { exits: exitsInFull(scope) });
  return { ...reply(command, text), isUnfinished: true };
}

/** The one exit that "the stairs", "the door" or "the path" can mean. A path never leads back. */
function throughPassage(scope: Scope, name: string, direction?: Direction): Parse {
  if (direction && direction !== "in") return go(scope, direction);
  const isVertical = VERTICAL.test(name);
  const exits = listedExits(scope).filter((it) => isVertical === /^(up|down)$/.test(it.direction));
  const onward = exits.filter(({ to }) => to !== scope.state.lastRoom);
  const fresh = onward.filter(({ to = "" }) => !scope.world.visited.includes(to));
  const [exit, other] =
    isVertical || name.includes("door") ? exits : fresh.concat(fresh[0] ? [] : onward);
  return exit && !other ? go(scope, exit.direction) : whichWay(scope);
}

function toThing(scope: Scope, verb: string, words: string[], place: string[]): Parse {
  const isNear = /^(approach|goto)$/.test(verb) || /\b(to|near|by)\b/.test(words.join());
  const deed = verb === "climb" ? verb : "enter";
  const found = findThing(scope, place, { verb, before: isNear ? "approach" : deed });
  if ("problem" in found)
    return verb === "climb" && found.problem.kind === "puzzled"
      ? found.problem
      : toAbsent(scope, found.problem, place, isNear);
  const [thing] = found.things;
  const noun = thing?.id;
  if (!thing || verb === "climb") return guessedIf(found.guessed, act({ verb, noun }));
  if (isNear || thing.kind === "person")
    return act({ verb: "examine", noun }, spell(scope.storyIndex, { verb: "approach", noun }));
  const isDoor = currentRoom(scope).exits.some(({ door }) => door === noun);
  const isWay = isDoor || isRuled(scope, "enter", thing);
  if (!isWay && !thing.portable && PASSAGE.test(thing.name))
    return throughPassage(scope, thing.name);
  const isSearch = !isWay && words.includes("through");
  return guessedIf(found.guessed, act({ verb: isSearch ? "search" : deed, noun }));
}

function toAbsent(scope: Scope, problem: Parse, place: string[], isNear: boolean): Parse {
  if (problem.kind === "puzzled") {
    const text = complaint(scope, "rooms.unknown-place", place, { exits: exitsInFull(scope) });
    return { ...problem, text, line: `go to ${GAP}`, hasAdvice: true, isAbsent: isNear };
  }
  if (problem.kind !== "reply" || !problem.room) return problem;
  // "Running errands for Mabel" names her, but not as where to.
  const isWhere = isNear || place.length === 1 || matches(scope.elsewhere, place)[0];
  return isWhere ? guessedIf(problem.guessed, walkTo(problem.room)) : fromIdiom("chatter");
}

/** Answers "where is" from what the player has seen. */
export function readFind(scope: Scope, rest: string[]): Parse {
  const [room] = best(matches(scope.rooms, keyWords(rest)));
  const found = findThing(scope, rest, { verb: "find", before: "find" });
  const [thing] = "things" in found ? found.things : [];
  if (room && (thing?.kind ?? "scenery") === "scenery") {
    const command = `find ${scope.storyIndex.rooms.get(room.id)?.name.toLowerCase()}`;
    if (room.id === scope.world.room)
      return reply(command, stockLine(scope, "rooms.find-this-room"));
    const [step] = routeTo(scope, room.id) ?? [];
    const direction = step ? directionName(scope, step) : "none";
    return reply(command, stockLine(scope, "rooms.find-way", { direction }), room.id);
  }
  if ("problem" in found) return found.problem;
  if (!thing || thing.kind === "scenery") return act({ verb: "examine", noun: thing?.id });
  const line = isCarried(scope, thing.id) ? "rooms.find-carried" : "rooms.find-here";
  const text = stockLine(scope, line, { thing });
  return reply(spell(scope.storyIndex, { verb: "find", noun: thing.id }), text);
}
