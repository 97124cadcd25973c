import { GAP } from "../state";
import { verbWord } from "./commands";
import { LOOSE_IDIOMS } from "./idioms";
import { readLayers } from "./literal";
import { matches, matchesMended } from "./names";
import { readObjects } from "./objects";
import { layersOf } from "./padding";
import { guessedIf, isUnderstood, type Reading, shortened } from "./reading";
import { isNameWord, type Scope } from "./scope";
import { addressee, overheard, speakTo } from "./speech";
import { DIRECTION_OF } from "./synonyms";
import { mend } from "./typos";
import { keyWords, wordSet } from "./words";

// Reads one clause: literally if it can, and only then by guessing.

const MAX_SKIPPED_WORDS = 6;

/** UNDO and RESTART are left out: neither may happen by a slip of the thumb. */
const MENDABLE = [
  "look",
  "north",
  "south",
  "east",
  "west",
  "down",
  "hint",
  "help",
  "score",
  "again",
  "hello",
  "back",
  "where",
  "what",
];
const ASKING = wordSet("what who where why how when which is are does do did has have was can");
const NEGATIVE = wordSet("not never no without");
const COMMON = wordSet(`i me you we it is are am was be do does did not no can will would what who
  where why how when which there here so very think if or but have has`);

export function readClause(scope: Scope, words: string[]): Reading {
  if (words.length === 0) return { kind: "meta", meta: "chatter" };
  const layers = layersOf(words);
  const plain = readLayers(scope, layers);
  if (plain && plain.kind !== "puzzled") return plain;
  const core = (layers.at(-1) ?? "").split(" ");
  const guess = plain ? readQuestion(scope, words) : readByGuessing(scope, words, core);
  return guess ?? readLoosely(layers) ?? plain ?? unknownWord(scope, core);
}

function readByGuessing(scope: Scope, words: string[], core: string[]): Reading | undefined {
  const named = addressee(scope, core);
  if (named) return speakTo(scope, ...named);
  if (core.some((word) => NEGATIVE.has(word))) return undefined;
  const guesses = [
    () => readQuestion(scope, words),
    () => (core.length === 1 ? readMendedName(scope, core) : undefined),
    () => readMendedVerb(scope, core),
    () => readLateVerb(scope, core),
    () => (core.length <= 2 ? undefined : readMentioned(scope, core)),
    () => readMendedName(scope, core),
  ];
  for (const guess of guesses) {
    const reading = guess();
    if (isUnderstood(reading)) return guessedIf(true, reading);
  }
  return undefined;
}

/** A question that names something here is answered by a person, or by a closer look. */
function readQuestion(scope: Scope, words: string[]): Reading | undefined {
  if (!ASKING.has(words[0] ?? "")) return undefined;
  const isForPerson = words.includes("you") || !/^(is|are|does|can)$/.test(words[0] ?? "");
  const [verb = ""] = layersOf(words).at(-1)?.split(" ") ?? [];
  if (verbWord(scope, verb)) return undefined;
  return (isForPerson ? overheard(scope, words) : undefined) ?? readMentioned(scope, words);
}

function readMentioned(scope: Scope, words: string[]): Reading | undefined {
  if (!words.some((word) => COMMON.has(word))) return undefined;
  const noun = words.find((word) => matches(scope.here, [word]).some(({ rank }) => rank > 1));
  if (!noun) return undefined;
  const [before = ""] = words.slice(words.indexOf(noun) - 1);
  const name = matches(scope.here, [before, noun]).length > 0 ? [before, noun] : [noun];
  return guessedIf(true, readObjects(scope, "examine", name));
}

function readMendedName(scope: Scope, words: string[]): Reading | undefined {
  const keys = keyWords(words);
  // One unknown word before a name is more likely an unknown verb than an adjective.
  const isSlip = (key: string): boolean => matchesMended(scope.here, [key]).length > 0;
  if (keys.length === 0 || keys.length > 3 || !keys.every(isSlip)) return undefined;
  return readObjects(scope, "examine", words);
}

function readMendedVerb(scope: Scope, [first = "", ...rest]: string[]): Reading | undefined {
  if (isNameWord(scope, first) || COMMON.has(first)) return undefined;
  const mended = mend(first, [...MENDABLE, ...scope.lexicon.verbWords]);
  const attempts = mended ? [[mended, ...rest]] : [];
  // "gonorth", "takelantern"
  for (let cut = 2; cut < first.length - 1; cut++) {
    const [verb, noun] = [first.slice(0, cut), first.slice(cut)];
    const isSplit =
      scope.lexicon.verbWords.has(verb) &&
      (DIRECTION_OF.has(noun) || isNameWord(scope, noun) || noun === "all");
    if (isSplit) attempts.unshift([verb, noun, ...rest]);
  }
  const readings = attempts.map((attempt) => readLayers(scope, layersOf(attempt)));
  return readings.find(
    (it) => isUnderstood(it) && (it.kind !== "reply" || rest.length > 0 || first.length > 4),
  );
}

/** "I reckon we ought to take the lantern", or "lantern take". */
function readLateVerb(scope: Scope, words: string[]): Reading | undefined {
  const at = words.findIndex(
    (word, index) =>
      index > 0 &&
      word.length > 1 &&
      !COMMON.has(word) &&
      (scope.lexicon.verbWords.has(word) || /^(north|south|east|west)$/.test(word)),
  );
  if (at === -1 || at > MAX_SKIPPED_WORDS) return undefined;
  const [skipped, command] = [words.slice(0, at), words.slice(at)];
  const isNounFirst = matches(scope.here, skipped).length > 0;
  const reading = readLayers(scope, layersOf(isNounFirst ? [...command, ...skipped] : command));
  const hasObject =
    reading?.kind === "act" && (reading.actions[0]?.noun !== undefined || command.length > 1);
  return hasObject ? reading : undefined;
}

function readLoosely(layers: string[]): Reading | undefined {
  const found = LOOSE_IDIOMS.find(([, pattern]) => layers.some((layer) => pattern.test(layer)));
  return found && { kind: "meta", meta: found[0] };
}

function unknownWord(scope: Scope, words: string[]): Reading {
  const isKnown = (word: string): boolean =>
    keyWords([word]).length === 0 ||
    COMMON.has(word) ||
    isNameWord(scope, word) ||
    verbWord(scope, word) !== undefined;
  const at = words.findIndex((word) => !isKnown(word));
  if (at === -1) return { kind: "puzzled", text: "I did not follow that." };
  const text = `I do not know "${shortened(words.slice(at, at + 1))}".`;
  return { kind: "puzzled", text, line: words.with(at, GAP).join(" ") };
}
