import { SYNONYMS } from "../../../lang/en/room-words";
import { EVERYDAY_WORDS } from "../../../lang/en/spelling";
import { Speller } from "../../../lang/spelling";
import type { AdventureState } from "../state";
import type { Entity } from "../story/entities";
import type { IndexedRoom, StoryIndex } from "../story/story-index";
import { ANYTHING, type Verb } from "../story/verbs";
import { isListed } from "../world/conditions";
import { uniqueName } from "../world/spelling";
import { isPassable } from "../world/travel";
import { entityOf, inView, type Situation } from "../world/world";
import { keyWords, PREPOSITIONS, SEPARATORS, SHORTHAND, stem, toWords } from "./words";

/** The words for a thing, a person, a room or a topic. */
export interface Names {
  id: string;
  /** Its canonical spelling, as words. */
  exact: string;
  /** Each of its names as key words, the canonical one first. */
  phrases: string[][];
  words: Set<string>;
  /** Names that would be mistaken for grammar, such as "salt and pepper", and their safe forms. */
  awkward: [typed: string, safe: string][];
}

/** The verbs that each phrase may mean, with the story's own first. */
type Verbs = Map<string, string[]>;

/** A story's vocabulary. */
export interface Lexicon {
  entities: Map<string, Names>;
  rooms: Map<string, Names>;
  /** What each person can be asked about: one entry for each word of each topic. */
  topics: Map<string, Names[]>;
  /** For each room, the neighbours that its own text names. */
  signposts: Map<string, string[]>;
  verbs: Verbs;
  /** The first words of the story's own verbs. */
  storyWords: Set<string>;
  /** The first words of all verbs. */
  verbWords: Set<string>;
  /** The words of every name and topic, and the words that anyone may use. */
  nameWords: Set<string>;
  commonWords: Set<string>;
  speller: Speller;
}

export function lexiconOf(storyIndex: StoryIndex): Lexicon {
  const entities = new Map<string, Names>();
  for (const entity of storyIndex.entities.values()) {
    const names = [uniqueName(storyIndex, entity), entity.name, ...entity.aliases];
    entities.set(entity.id, namesOf(entity.id, names));
  }
  const places = [...storyIndex.rooms.values()];
  const rooms = new Map(places.map((it) => [it.id, namesOf(it.id, [it.name, ...it.aliases])]));
  const people = storyIndex.movables.filter((entity) => entity.kind === "person");
  const namesFor = (id: string): Names | undefined => entities.get(id) ?? rooms.get(id);
  const custom = verbsByPhrase(
    Object.entries(storyIndex.story.verbs).map(([id, it]) => [
      id,
      [id, it.aliases ?? []].flat().join(),
    ]),
  );
  const verbs = verbsByPhrase(Object.entries(SYNONYMS), new Map(custom));
  const topics = new Map(people.map((it) => [it.id, topicsOf(storyIndex, it, namesFor)]));
  const names = [...entities.values(), ...rooms.values(), ...[...topics.values()].flat()];
  const nameWords = new Set(names.flatMap(({ words }) => [...words]));
  const commonWords = new Set([...EVERYDAY_WORDS, ...[...verbs.keys()].join(" ").split(" ")]);
  return {
    entities,
    rooms,
    topics,
    nameWords,
    commonWords,
    speller: new Speller([...commonWords, ...nameWords]),
    signposts: new Map(places.map((room) => [room.id, signpostsOf(room, rooms)])),
    verbs,
    storyWords: firstWords(custom),
    verbWords: firstWords(verbs),
  };
}

/** Whether the story has the word in one of its own verbs, names or topics. */
export function isStoryWord(lexicon: Lexicon, word: string): boolean {
  return lexicon.storyWords.has(word) || lexicon.nameWords.has(word);
}

function namesOf(id: string, names: string[]): Names {
  const spellings = names.map(toWords);
  const phrases = spellings.map(keyWords).filter((phrase) => phrase.length > 0);
  const isGrammar = (word: string): boolean => PREPOSITIONS.has(word) || SEPARATORS.has(word);
  const awkward = spellings
    .filter((words) => words.some(isGrammar) && keyWords(words).length > 1)
    .map((words): [string, string] => [words.join(" "), keyWords(words).join(" ")]);
  const exact = spellings[0]?.join(" ") ?? id;
  return { id, exact, phrases, words: new Set(phrases.flat()), awkward };
}

function topicsOf(
  storyIndex: StoryIndex,
  person: Entity,
  namesFor: (id: string) => Names | undefined,
): Names[] {
  const ruled = (storyIndex.triggers.get("ask") ?? []).flatMap(({ noun, second }) => {
    const applies = (noun === person.id || noun === ANYTHING) && second && second !== ANYTHING;
    return applies ? [{ id: second, words: [second] }] : [];
  });
  return [...ruled, ...(person.topics ?? [])].flatMap(({ id, words }) =>
    words.map((word) => {
      const named = namesFor(word);
      const borrowed = named?.phrases.map((phrase) => phrase.join(" ")) ?? [];
      return namesOf(id, [named?.exact ?? word, word, ...borrowed]);
    }),
  );
}

function signpostsOf(room: IndexedRoom, rooms: Map<string, Names>): string[] {
  const texts = [room.description].flat().map((it) => (typeof it === "string" ? it : it.say));
  const scenery = room.scenery.map(({ name }) => name);
  const mentioned = new Set(keyWords(toWords([...texts, ...scenery].join(" "))));
  return room.exits.flatMap(({ to = "" }) => {
    const isNamed = rooms
      .get(to)
      ?.phrases.some((phrase) => phrase.every((it) => mentioned.has(it)));
    return isNamed ? [to] : [];
  });
}

function verbsByPhrase(table: [verb: string, phrases: string][], verbs: Verbs = new Map()): Verbs {
  for (const [verb, phrases] of table) {
    for (const words of phrases.split(",").map(toWords)) {
      const phrase = words.map((word) => SHORTHAND.get(word) ?? word).join(" ");
      verbs.set(phrase, [...(verbs.get(phrase) ?? []), verb]);
    }
  }
  return verbs;
}

function firstWords(verbs: Verbs): Set<string> {
  return new Set([...verbs.keys()].map((phrase) => phrase.split(" ")[0] ?? phrase));
}

/** All that the parser may know. What the player has not met is not in it, so cannot slip out. */
export interface Scope extends Situation {
  lexicon: Lexicon;
  state: AdventureState;
  visible: Entity[];
  here: Names[];
  /** Things and people seen before, and not in view now. */
  elsewhere: Names[];
  /** Rooms visited or heard of, and neighbours that the player has been told of or can walk into. */
  rooms: Names[];
  /** The talk that has led up to this clause, which IT, HER and THERE may refer to. */
  said: string[];
  /** The clause before this one went to another room. */
  hasWalked?: boolean;
}

export function scopeOf(storyIndex: StoryIndex, lexicon: Lexicon, state: AdventureState): Scope {
  const situation = { storyIndex, world: state.world };
  const visible = inView(situation);
  const ids = new Set(visible.map(({ id }) => id));
  const here = visible.flatMap(({ id }) => lexicon.entities.get(id) ?? []);
  const absent = state.seen.filter((id) => !ids.has(id));
  const elsewhere = absent.flatMap((id) => lexicon.entities.get(id) ?? []);
  const known = new Set([...knownRooms(situation, lexicon), ...(state.heardOf ?? [])]);
  const rooms = [...known].flatMap((id) => lexicon.rooms.get(id) ?? []);
  return { ...situation, lexicon, state, visible, here, elsewhere, rooms, said: [] };
}

function knownRooms({ storyIndex, world }: Situation, lexicon: Lexicon): Set<string> {
  const rooms = new Set(world.visited);
  for (const room of world.visited) {
    for (const exit of storyIndex.rooms.get(room)?.exits ?? []) {
      if (!exit.to || rooms.has(exit.to)) continue;
      const there = { storyIndex, world: { ...world, room } };
      const isSignposted = lexicon.signposts.get(room)?.includes(exit.to) && isListed(there, exit);
      if (isSignposted || isPassable(there, exit)) rooms.add(exit.to);
    }
  }
  return rooms;
}

export function verbOf(scope: Scope, id: string): Verb | undefined {
  return scope.storyIndex.verbs.get(id);
}

export function isStoryVerb(scope: Scope, id = ""): boolean {
  return Object.hasOwn(scope.storyIndex.story.verbs, id);
}

export function isPerson(scope: Scope, id: string): boolean {
  return entityOf(scope, id)?.kind === "person";
}

export function peopleIn(scope: Scope): Entity[] {
  return scope.visible.filter((entity) => entity.kind === "person");
}

/** Whether the word is part of a name that the player knows. */
export function isNameWord(scope: Scope, word: string): boolean {
  const key = stem(word);
  return [scope.here, scope.rooms, scope.elsewhere].some((all) =>
    all.some((it) => it.words.has(key)),
  );
}

/** Whether the player could mean this word: it is everyday English, a name they know, or a topic here. */
export function isSayable(scope: Scope, word: string): boolean {
  const { commonWords, topics } = scope.lexicon;
  const isTopic = ({ id }: Names): boolean => !!topics.get(id)?.some((it) => it.words.has(word));
  return commonWords.has(word) || isNameWord(scope, word) || scope.here.some(isTopic);
}
