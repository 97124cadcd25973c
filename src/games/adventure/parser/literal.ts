import { entityOf } from "../world/world";
import { readCommand } from "./commands";
import { readMovement } from "./directions";
import { META_IDIOMS, REPHRASINGS } from "./idioms";
import { best, matches } from "./names";
import { readObjects } from "./objects";
import { peel } from "./padding";
import type { Reading } from "./reading";
import { isNameWord, type Scope } from "./scope";
import { readPassword } from "./speech";
import { DIRECTION_OF } from "./synonyms";

// Reads a clause as written, and then with each layer of padding peeled off.

const MAX_LAYERS = 6;

/** The clause, then each shorter form of it. */
export function layersOf(words: string[]): string[] {
  const layers: string[] = [];
  let layer: string | undefined = words.join(" ");
  while (layer !== undefined && layers.length < MAX_LAYERS) {
    layers.push(layer);
    layer = peel(layer);
  }
  return layers;
}

/** Undefined if no layer has the shape of a command. */
export function readLayers(scope: Scope, layers: string[]): Reading | undefined {
  let puzzled: Reading | undefined;
  let guess: Reading | undefined;
  for (const [index, layer] of layers.entries()) {
    // In "wait, no" or "try opening it", the first word is a run-up and not the verb.
    const isRunUp = layers[index + 1] !== undefined && layer.endsWith(` ${layers[index + 1]}`);
    let complaint: Reading | undefined;
    for (const reading of readingsOf(scope, layer, isRunUp)) {
      if (reading?.kind === "puzzled") complaint ??= reading;
      else if (reading?.guessed) guess ??= reading;
      else if (reading) return reading;
    }
    puzzled = complaint ?? puzzled;
  }
  return guess ?? puzzled;
}

function* readingsOf(
  scope: Scope,
  clause: string,
  isRunUp: boolean,
): Generator<Reading | undefined> {
  const words = clause.split(" ");
  const [first = ""] = words;
  const isOwnVerb = scope.lexicon.storyWords.has(first) && !isRunUp;
  const own = isOwnVerb ? readCommand(scope, words) : undefined;
  if (own?.kind === "act") yield own;
  if (words.length === 1 && DIRECTION_OF.has(first)) yield readMovement(scope, "go", words);
  if (!scope.lexicon.verbWords.has(first) || words.length === 1) yield readName(scope, words);
  const meta = META_IDIOMS.find(([, pattern]) => pattern.test(clause))?.[0];
  // "read rules" is about the rules on the wall, if there are any.
  if (meta && words.length > 1 && isNameWord(scope, words.at(-1) ?? ""))
    yield actOnly(readCommand(scope, words));
  if (meta) yield { kind: "meta", meta };
  const isNamed =
    words.length > 1 && matches(scope.here, words.slice(-1)).some(({ rank }) => rank > 1);
  for (const [pattern, plain] of REPHRASINGS) {
    if (!pattern.test(clause)) continue;
    // Likewise "open bag" and "look at map" are about a real bag or map, if there is one.
    if (isNamed && !plain.includes("$")) yield actOnly(readCommand(scope, words));
    yield readCommand(scope, clause.replace(pattern, plain).trim().split(/ +/));
  }
  if (isRunUp) return;
  yield readCommand(scope, words);
  yield readName(scope, words);
  if (DIRECTION_OF.has(first) || first === "to") yield readMovement(scope, "go", words);
  yield readPassword(scope, words);
}

function actOnly(reading: Reading | undefined): Reading | undefined {
  return reading?.kind === "act" && !reading.guessed ? reading : undefined;
}

/** A name by itself: a thing is examined and a room gone to. */
function readName(scope: Scope, words: string[]): Reading | undefined {
  if (
    words.includes("to") ||
    /^(l|i|x|g|z|look|exit|hint|undo|inventory|exits|back)$/.test(words.join())
  )
    return undefined;
  const isVerb = words.length === 1 && scope.lexicon.verbs.has(words.join());
  const [thing] = best(matches(scope.here, words)).filter(({ rank }) => rank > (isVerb ? 1 : 0));
  const [room] = best(matches(scope.rooms, words)).filter(({ rank }) => rank > 1);
  const isScenery = entityOf(scope, thing?.id)?.kind === "scenery";
  const isFarRoom = room !== undefined && room.id !== scope.world.room;
  if (isFarRoom && (!thing || isScenery) && !isVerb) return readMovement(scope, "goto", words);
  if (thing) return readObjects(scope, "examine", words);
  if (isVerb) return undefined;
  return room || matches(scope.elsewhere, words).length > 0
    ? readCommand(scope, ["examine", ...words])
    : undefined;
}
