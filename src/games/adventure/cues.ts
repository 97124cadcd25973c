// What the story's own texts add to the options: commands that they invite ("Say PLAY"), and
// unlisted things that they name ("a bell and a sign"). A step says which texts it told, so nothing
// here reads a rendered reply.
import type { OfferedGame } from "../game";
import { readNext } from "./parser/chain";
import { type Lexicon, type Scope, scopeOf } from "./parser/scope";
import { respellingIn } from "./parser/typos";
import { DIRECTION_OF, keyWords, toWords } from "./parser/words";
import { remembered } from "./remembered";
import type { AdventureState } from "./state";
import type { Entity } from "./story/entities";
import { PLAYER } from "./story/schema";
import { currentHint, listedExits, textNow } from "./world/conditions";
import { isListedHere } from "./world/describe";
import { spellAll, uniqueName } from "./world/spelling";
import { currentRoom, holdersOf, inView, placeOf } from "./world/world";

/** A story, and where one player stands in it. */
export type Position = Pick<Scope, "storyIndex" | "lexicon" | "world" | "state"> & {
  /** The story that the player's ending leads to. */
  next?: OfferedGame;
};

/** Something that the player has been told of, and the name that they know it by. */
export interface Known {
  entity: Entity;
  name: string;
  isCarried: boolean;
}

const MOST_INVITED = 3;

/** A run of words in capitals, with any word before it that asks for them to be sent. */
const CAPITALS =
  /(\b(?:[Ss]end|[Ss]ay|[Tt]ype|[Tt]ext|[Tt]ry):? ["“']?)?(?<!\p{L})(\p{Lu}{2,}(?:[ '-](?!I\b)[\p{Lu}\d]+)*)(?!\p{L})/gu;
const LAST_SENTENCE =
  /(?:\b(?:send|type|text|try):? ["“']?|^|(?<=[.!?] ))(?!.*\b(?:send|type|try)\b)([^.!?"”]+)[.!"”]*$/i;

/** What is in view, less whatever neither the room's listing nor any text here has named. */
export function knownHere(position: Position): Known[] {
  const said = wordsOf(position, [...roomTexts(position), ...(position.state.noticed ?? [])]);
  const doors = listedExits(position).map(({ door }) => door);
  const known: Known[] = [];
  for (const entity of inView(position)) {
    const isCarried = entity.kind === "thing" && holdersOf(position, entity.id).includes(PLAYER);
    const isPlain = isCarried || isListedHere(position, entity) || doors.includes(entity.id);
    const name = isPlain ? uniqueName(position.storyIndex, entity) : nameIn(position, entity, said);
    if (name !== undefined) known.push({ entity, name, isCarried });
  }
  return known;
}

/**
 * The state after a step that told these texts. Names are remembered until the player leaves the
 * room, and invitations until then, or until they are taken up or a flag changes.
 */
export function withCues(
  position: Position,
  step: { before?: AdventureState; told?: string[]; command?: string },
): AdventureState {
  const { invited: _invited, noticed: _noticed, heardOf: heard, ...state } = position.state;
  const { before, told = [], command } = step;
  const hasStayed = before?.world.room === state.world.room;
  const isUnchanged = hasStayed && before.world.flags.join() === state.world.flags.join();

  const noticed = union(hasStayed ? before.noticed : [], newNames(position, told));
  const fresh = [...told, ...roomTexts(position)].flatMap((text) => read(position, text).commands);
  const kept = isUnchanged ? (before.invited ?? []) : [];
  const invited = playable(position, union(hintedCommands(position), fresh), kept, command);
  const heardOf = union(heard, roomsNamedIn(position, told)).filter(
    (id) => !state.world.visited.includes(id),
  );
  return {
    ...state,
    ...(heardOf.length > 0 && { heardOf }),
    ...(invited.length > 0 && { invited }),
    ...(noticed.length > 0 && { noticed }),
  };
}

function union(some: string[] | undefined, others: string[]): string[] {
  return [...new Set([...(some ?? []), ...others])];
}

function roomsNamedIn(position: Position, texts: string[]): string[] {
  if (texts.length === 0) return [];
  const said = wordsOf(position, texts);
  const rooms = [...position.storyIndex.rooms.values()];
  return rooms.filter(({ name }) => said.includes(read(position, name).words)).map(({ id }) => id);
}

export function roomTexts(position: Position): string[] {
  const { description, brief } = currentRoom(position);
  return [description, brief].flatMap((text) => textNow(position, text) ?? []);
}

function newNames(position: Position, told: string[]): string[] {
  if (told.length === 0) return [];
  const [said, described] = [wordsOf(position, told), wordsOf(position, roomTexts(position))];
  return inView(position)
    .filter((entity) => !isListedHere(position, entity) && placeOf(position, entity.id) !== PLAYER)
    .flatMap((entity) => {
      const name = nameIn(position, entity, said);
      return name === undefined || nameIn(position, entity, described) ? [] : [name];
    });
}

/** What is in view and named in these texts, in their order, with mere scenery last. */
export function namedIn(position: Position, texts: string[]): Entity[] {
  if (texts.length === 0) return [];
  const said = wordsOf(position, texts);
  const found = inView(position).flatMap((entity) => {
    const name = nameIn(position, entity, said);
    const at = name === undefined ? -1 : said.indexOf(read(position, name).words);
    return at === -1 ? [] : [{ entity, order: entity.kind === "scenery" ? at + said.length : at }];
  });
  return found.sort((one, other) => one.order - other.order).map(({ entity }) => entity);
}

function wordsOf(position: Position, texts: string[]): string {
  return texts.map((text) => read(position, text).words).join("");
}

/** The first of its names among the words. The "gate" will do for a roof gate. */
function nameIn(position: Position, { name, aliases }: Entity, words: string): string | undefined {
  const noun = name.slice(name.lastIndexOf(" ") + 1);
  return [name, ...aliases, noun].find((it) => words.includes(read(position, it).words));
}

/** The last hint holds for as long as HINT would give it again. */
function hintedCommands(position: Position): string[] {
  const { hint } = position.state;
  const current = hint && currentHint(position);
  if (!current || current.id !== hint.id) return [];
  const step = current.steps[hint.given - 1] ?? "";
  const { commands } = read(position, step);
  if (commands.length > 0 || hint.given < current.steps.length) return commands;
  // A hint's last step is a command, even where its author has used no capitals.
  return LAST_SENTENCE.exec(step.toLowerCase())?.slice(1) ?? [];
}

/** The invitations that parse here without a guess, one for each meaning. */
function playable(position: Position, fresh: string[], kept: string[], played?: string): string[] {
  const lines = union(fresh, kept);
  if (lines.length === 0 || position.world.ending !== null) return [];
  const scope = scopeOf(position.storyIndex, position.lexicon, {
    ...position.state,
    question: null,
  });
  const byMeaning = new Map<string, string>();
  for (const line of lines) {
    const meaning = meaningOf(scope, line);
    if (meaning === undefined || byMeaning.has(meaning)) continue;
    if (meaning !== played || fresh.includes(line)) byMeaning.set(meaning, line);
  }
  return [...byMeaning.values()].slice(0, MOST_INVITED);
}

function meaningOf(scope: Scope, line: string): string | undefined {
  const words = toWords(line);
  const { parse, clause } = readNext(scope, words);
  if (parse.guessed || respellingIn(scope, parse, clause, words)) return undefined;
  if (parse.kind === "act") return parse.command ?? spellAll(scope.storyIndex, parse.actions);
  // A verb alone, as in "SAY the number", leads to a question.
  return parse.kind === "reply" && parse.question && words.length === 1 ? line : undefined;
}

/** What one of the story's texts says, as far as the options go. */
interface Reading {
  /** Its key words, with a space on both sides of each. */
  words: string;
  /** What it seems to ask the player to send, in lower case. */
  commands: string[];
}

const READINGS = new WeakMap<Lexicon, Map<string, Reading>>();

/** Each text is read once. Only the story's own may be given, as they are kept for good. */
function read(position: Position, text: string): Reading {
  const readings = remembered(READINGS, position.lexicon, () => new Map());
  return remembered(readings, text, () => ({
    words: ` ${keyWords(toWords(text)).join(" ") || text} `,
    commands: commandsIn(position, text),
  }));
}

/** Capitals are also used for signs and shouting, so they must be asked for or begin with a verb. */
function commandsIn({ storyIndex, lexicon }: Position, text: string): string[] {
  return [...text.matchAll(CAPITALS)].flatMap(([, asking, capitals = ""]) => {
    const [first = ""] = toWords(capitals);
    const isVerb = storyIndex.verbs.has(first) || lexicon.storyWords.has(first);
    return asking || isVerb || DIRECTION_OF.has(first) ? [capitals.toLowerCase()] : [];
  });
}
