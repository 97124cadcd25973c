// Reads a clause as a command: as written, with its padding peeled off, or else respelled.
import { own } from "../../fields";
import type { Entity } from "../story/entities";
import { perform } from "../world/perform";
import { ruleInstead } from "../world/rules";
import { isCarried, isInView } from "../world/world";
import { isVerb, readCommand, verbsFor, verbWord } from "./commands";
import { placesAmong, readMovement, waySaid } from "./directions";
import { ASKING_LEAVE, idiomOf, MUSING, REMARK, REPHRASINGS, STATEMENT, WONDERING } from "./idioms";
import { best, matches, namedAmong, thingsAmong } from "./nouns";
import { coreOf, isLike, layersOf } from "./padding";
import {
  act,
  asTalk,
  firstAction,
  fromIdiom,
  guessedIf,
  isUnderstood,
  type Parse,
  walkTo,
} from "./parse";
import { isStoryVerb, type Scope } from "./scope";
import { readPassword } from "./speech";
import { respellings } from "./typos";
import { DIRECTION_OF, isGrammar, PREPOSITIONS, toWords } from "./words";

/** A longer clause is not respelled. */
const MOST_WORDS = 8;

const NEVER_A_NAME = /^([lixgz]|look|exits?|hint|undo|back|again|restart)$/;
/** "Nice saloon", "getting my steps in" */
const NO_JOURNEY = /^(nice|good|great|cool|best) \w+$|^(?!making)\w+ing (my|our) /;
const PAIRING =
  /^(.+?)(?: goe?s?| going)?(?: up)? (?:on|onto|in|into|with|against|across|the|that) (.+)$/;
const MANY_SENSES = /^(have|having|get\w*|keep\w*|bring\w*|join|lose|see|stick|want|would like)\b/;
const VISITING = /^(try|check|explore|see|visit|investigate|hit|start|go|head)(ing)? /;
const TOWARDS =
  /^((on|in)?to|over|out|off|back|around|on\w*|up|down) |^(\w+ ){1,2}(back|on|over|off) to /;
const LEADING_THERE = /^(?!(x|examine|look at)\b).*\b((on|in)?to|in|around|along|up|down|off) /;
const CHECKING_IT = /^(go )?(check|try|explore|visit) (it|that)( out)?( first)?$/;
const GOING_ON =
  /^(keep going|(carry|press|go) on|continue|let us go|(go )?(have a )?(see|look|check|nose)( around)?( there)?)$/;

/** Undefined or puzzled if the clause is no command. */
export function readExactly(scope: Scope, words: string[]): Parse | undefined {
  // "Dealing to empty chairs is sad"
  if (/^\w+ing (?!.*\b(wh\w+|that|if)\b).* is /.test(words.join(" "))) return undefined;
  const layers = layersOf(words);
  const errand = layers.find((layer) => layer.startsWith("go and "))?.split(" ");
  let parse = readLayers(scope, layers) ?? (errand && readJourney(scope, errand));
  // "I fixed the battery" tells of something, and "should I ring it" only wonders.
  const isDeed =
    parse?.kind === "meta" ? parse.meta === "hint" : firstAction(parse)?.verb !== "inventory";
  if (isDeed && isLike(words, STATEMENT) && !isLike(words, ASKING_LEAVE)) return undefined;
  if (parse && /^go(to)?$/.test(firstAction(parse)?.verb ?? "") && isLike(words, NO_JOURNEY))
    return asTalk(parse);
  if (!isUnderstood(parse) && mayBeMisspelled(scope, words, parse))
    parse = respelled(scope, words) ?? parse;
  if (!parse || parse.kind === "meta") return parse;
  if (MUSING.test(words.join(" "))) return asTalk(guessedIf("doubt", parse));
  return WONDERING.test(words.join(" ")) ? guessedIf("doubt", parse) : parse;
}

function mayBeMisspelled(scope: Scope, words: string[], attempt: Parse | undefined): boolean {
  const isExclaimed = coreOf(words).length === 1 && scope.said.length > 0;
  return !isExclaimed && coreOf(words).length <= MOST_WORDS && !(!attempt && isLike(words, REMARK));
}

function respelled(scope: Scope, words: string[]): Parse | undefined {
  for (const spelling of respellings(scope, words)) {
    const parse = readLayers(scope, layersOf(spelling.words));
    // A stray word is not worth answering with "Take what?"
    if (!isUnderstood(parse) || parse.isUnfinished) continue;
    const isName = coreOf(words).length === 1 && firstAction(parse)?.verb === "goto";
    return guessedIf(spelling.guess, isName ? asTalk(parse) : parse);
  }
  return undefined;
}

/** The first sure reading of any layer, or else the first weak one, or else the last complaint. */
function readLayers(scope: Scope, layers: string[]): Parse | undefined {
  const weak: Parse[] = [];
  for (const [index, layer] of layers.entries()) {
    // In "wait, no" or "try opening it", the first word is a lead-in and not the verb.
    const isLeadIn = layer.endsWith(` ${layers[index + 1]}`);
    for (const parse of parsesOf(scope, layer, isLeadIn)) {
      if (!parse || isHollow(scope, layer, parse)) continue;
      if (isUnderstood(parse) && !parse.guessed && !parse.isUnfinished) return parse;
      weak.push(parse);
    }
  }
  return weak.find(isUnderstood) ?? weak.at(-1);
}

/** A verb of many senses is a command only if something comes of it: "have you been up there". */
function isHollow(scope: Scope, clause: string, parse: Parse): boolean {
  if (!MANY_SENSES.test(clause) || /^get (a |the |to )?\w+$/.test(clause)) return false;
  const action = firstAction(parse);
  if (!action) return parse.kind === "puzzled";
  if (/^(goto|search|sit|sleep)$/.test(action.verb)) return false;
  const { ok, told, incomplete } = perform(scope.storyIndex, scope.world, action);
  return !ok && !incomplete && told.length === 0;
}

/** The ways to read a clause, likeliest first. */
function* parsesOf(scope: Scope, clause: string, isLeadIn: boolean): Generator<Parse | undefined> {
  const words = clause.split(" ");
  const command = isLeadIn ? undefined : readCommand(scope, words);
  if (isLiteral(scope, words, command)) yield command;
  yield readGameName(scope, clause);
  if (GOING_ON.test(clause) || isAboutPlace(scope, clause)) yield waySaid(scope);
  if (!verbWord(scope, words[0] ?? "") || words.length === 1) yield readName(scope, words);
  yield readIdiom(scope, clause);
  if (!isLeadIn) yield readJourney(scope, words);
  const order = clause.replace(/^\w+/, (first) => verbWord(scope, first) ?? first);
  for (const { pattern, plain } of REPHRASINGS) {
    const said = [order, clause].find((it) => pattern.test(it));
    if (said) yield readCommand(scope, toWords(said.replace(pattern, plain)));
  }
  if (isLeadIn) return;
  yield* [command, readName(scope, words), readPassword(scope, words), readPair(scope, clause)];
}

/** "Check it out" goes there, if the line has spoken only of places. */
function isAboutPlace(scope: Scope, clause: string): boolean {
  const isThing = ({ kind, name }: Entity): boolean =>
    kind !== "person" && matches(scope.rooms, toWords(name)).length === 0;
  return CHECKING_IT.test(clause) && !thingsAmong(scope, scope.said).some(isThing);
}

/** A story's verb outranks an idiom where a rule applies. So does a real menu or bag, or an errand. */
function isLiteral(scope: Scope, words: string[], command: Parse | undefined): boolean {
  const [clause, action] = [words.join(" "), firstAction(command)];
  const isErrand = /^(go|come) (?!back|look|have|see|check)/.test(clause);
  const isDone = action || (command?.kind === "reply" && command.room && !words.includes("off"));
  if (isErrand && isVerb(scope, words[1]) && isDone) return true;
  if (!action || clause.endsWith("game")) return false;
  if (isStoryVerb(scope, action.verb) && ruleInstead(scope, action)) return true;
  const isNamed = matches(scope.here, words.slice(1).slice(-1)).length > 0;
  return isNamed && (!!idiomOf(clause) || /(bag|pocket)$/.test(clause));
}

function readIdiom(scope: Scope, clause: string): Parse | undefined {
  // "I have your ring, here"
  const isOffering =
    clause === "here" && thingsAmong(scope, scope.said).some(({ id }) => isCarried(scope, id));
  if (isOffering) return readCommand(scope, ["give", "it"]);
  const idiom = idiomOf(clause);
  if (clause === "play again" && ruleInstead(scope, { verb: "play" })) return undefined;
  // A plain yes or no may be what someone in the story is waiting for.
  const isReply = idiom === "yes" || (idiom === "no" && /^n(o|ope|ah)\b/.test(clause));
  const password = isReply && scope.state.question === null && readPassword(scope, [idiom]);
  // After talk, "do it" is about that talk and not the last command.
  const isAboutTalk = /^do (it|that|this)$/.test(clause) && scope.said.length > 0;
  return password || (idiom && fromIdiom(isAboutTalk ? "ok" : idiom));
}

/** However it is put, an order that names another room and acts on nothing here goes there. */
function readJourney(scope: Scope, words: string[]): Parse | undefined {
  const clause = words.join(" ");
  const verbs = verbsFor(scope, words[0] ?? "");
  const isLed = verbs?.some((it) => /^(go|take|look|examine)$/.test(it)) ?? TOWARDS.test(clause);
  const isVisit =
    VISITING.test(clause) ||
    (/^(have|want|would like|fancy) a \w+ (at|around) /.test(clause) &&
      !thingsAmong(scope, words).some(({ kind }) => kind !== "scenery"));
  if (!isVisit && !(isLed && LEADING_THERE.test(clause))) return undefined;
  if ((REMARK.test(clause) && !/^(go )?see /.test(clause)) || /\b(not|been)\b/.test(clause))
    return undefined;
  const room = placesAmong(scope, words).at(-1);
  const things = thingsAmong(scope, words).filter(({ kind }) => kind === "thing");
  const isErrand =
    verbs?.includes("take") && !things[0] && namedAmong(scope.elsewhere, words.slice(0, 3))[0];
  if (isErrand) return undefined;
  return room && things.every(({ id }) => isCarried(scope, id)) ? walkTo(room) : undefined;
}

/** "Blackjack" is the story's own round of it, where one can be started. */
export function readGameName(scope: Scope, clause: string): Parse | undefined {
  const { encounterRules, story, wording } = scope.storyIndex;
  const name = clause.replace(/^play (a (game|round|hand) of |the |some )?/, "");
  const trigger = encounterRules.find((it) => {
    const game = own(story.encounters, it.rule.encounter ?? "")?.game;
    if (!game || !wording.means(name, `words.${game}`)) return false;
    return (!it.noun || isInView(scope, it.noun)) && ruleInstead(scope, it) === it.rule;
  });
  return trigger && act({ verb: trigger.verb, noun: trigger.noun, second: trigger.second });
}

/** With no verb, a direction or a room is gone to, and a thing is examined. */
function readName(scope: Scope, words: string[]): Parse | undefined {
  const [first = ""] = words;
  const isWay = (word: string): boolean =>
    DIRECTION_OF.has(word) || isGrammar(word) || matches(scope.here, [word]).length > 0;
  const isPath = DIRECTION_OF.has(first) || /^(to|over|across|through|past)$/.test(first);
  if (isPath && words.every(isWay) && !/^\w+,with|\byou\b/.test(words.join()))
    return readMovement(scope, "go", words);
  if (PREPOSITIONS.has(first) || NEVER_A_NAME.test(words.join())) return undefined;
  const isAlsoVerb = words.length === 1 && scope.lexicon.verbs.has(first);
  const [room] = !isAlsoVerb && matches(scope.rooms, words)[0] ? placesAmong(scope, words) : [];
  // Beside a command, one word such as "mine!" or "Amos!" is only exclaimed.
  const isAside =
    words.length === 1
      ? first === "mine" || scope.lexicon.entities.has(first)
      : /^(an?|its|my|your)$/.test(first);
  if (room) return { ...walkTo(room), isAside };
  const known = isAlsoVerb ? scope.here : [...scope.here, ...scope.rooms, ...scope.elsewhere];
  const isKnown = matches(known, words).some(({ rank }) => rank > Number(isAlsoVerb));
  const look = isKnown ? readCommand(scope, ["examine", ...words]) : undefined;
  return look && asTalk(look);
}

/** "Sugar in lantern" */
function readPair(scope: Scope, clause: string): Parse | undefined {
  const pair = PAIRING.exec(clause)?.slice(1) ?? [];
  const [noun, second] = pair.map((name) => best(matches(scope.here, name.split(" ")))[0]?.id);
  const isHeld = [noun, second].some((id) => id && isCarried(scope, id));
  return noun && second && isHeld ? act({ verb: "use", noun, second }) : undefined;
}
