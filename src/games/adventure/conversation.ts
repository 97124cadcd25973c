// What the game remembers of the last few lines: what IT is, what has been offered, what can still
// be corrected, and what people have already remarked on. None of it is part of the world.
import { readChattyYesNo } from "../../lang/answers";
import { namedIn, type Position, roomTexts } from "./cues";
import { readNext } from "./parser/chain";
import { isVerb } from "./parser/commands";
import { findThing } from "./parser/nouns";
import { act, type Parse } from "./parser/parse";
import { isNameWord, type Scope, scopeOf } from "./parser/scope";
import { DIRECTION_OF, toWords } from "./parser/words";
import { type AdventureState, undone } from "./state";
import type { Entity } from "./story/entities";
import type { Action } from "./story/verbs";
import { textNow } from "./world/conditions";
import { listedHere } from "./world/describe";
import type { ActionResult } from "./world/perform";
import { spell } from "./world/spelling";
import { entityOf, isCarried, isInView, movablesInView } from "./world/world";

const MOST_MENTIONED = 8;

type Pronouns = Pick<AdventureState, "lastThings" | "lastPerson" | "mentioned">;

/** IT is what the story says it is, or what was acted on, or else what the reply spoke of. */
export function pronounsAfter(
  before: Position,
  actions: Action[],
  result: ActionResult,
  remark?: string,
): Pronouns {
  const { state } = before;
  const after = { ...before, world: result.world };
  const named = (ids: (string | undefined)[]): Entity[] =>
    ids.flatMap((id) => entityOf(before, id) ?? []);
  const things = (entities: readonly Entity[]): string[] =>
    entities.filter(({ kind }) => kind !== "person").map(({ id }) => id);

  const done = actions.filter(({ verb }) => !/^(go|goto|say)$/.test(verb));
  const nouns = named(done.map(({ noun }) => noun));
  const seconds = named(done.filter(({ verb }) => verb !== "ask").map(({ second }) => second));
  const topics = named(done.filter(({ verb }) => verb === "ask").map(({ second }) => second));
  const own = things([...nouns, ...topics]).filter((id) => isInView(after, id));

  const showsRoom = after.world.room !== before.world.room || actions.at(-1)?.verb === "look";
  const found = showsRoom
    ? listedHere(after)
    : movablesInView(after).filter(({ id }) => !isInView(before, id));
  const told = namedIn(after, showsRoom ? [...result.told, ...roomTexts(after)] : result.told);
  // What is in hand stays in mind from room to room.
  const held = [...nouns.map(({ id }) => id), ...(state.mentioned ?? [])]
    .filter((id) => isCarried(after, id))
    .slice(0, 2);
  const earlier = own.length > 0 ? held : [...held, ...state.lastThings];
  const remarkedOn = things(namedIn(after, remark ? [remark] : []));
  const offered = things(named([result.offer?.accept.noun]));
  const mentioned = new Set(
    [result.it ?? offered, remarkedOn, own, things([...found, ...told]), earlier].flat(),
  );
  return {
    lastThings: things(nouns).length > 0 ? things(nouns) : state.lastThings,
    lastPerson:
      [...nouns, ...seconds, ...namedIn(after, result.told)].find(({ kind }) => kind === "person")
        ?.id ?? state.lastPerson,
    mentioned: [...mentioned].slice(0, MOST_MENTIONED),
  };
}

/** An offer stands until the player walks away or the story moves on. */
export function offerAfter(before: Position, result: ActionResult): AdventureState["offer"] {
  const { offer, world, encounter } = result;
  if (offer) return { ...offer, accept: spell(before.storyIndex, offer.accept) };
  const hasMovedOn =
    encounter || world.room !== before.world.room || world.flags !== before.world.flags;
  return hasMovedOn ? undefined : before.state.offer;
}

/** What a yes or a no does to the standing offer. A mere OK accepts only one that was just made. */
export function answerToOffer(scope: Scope, answer: string): Parse | undefined {
  const { offer } = scope.state;
  if (!offer || (offer.isOld && answer !== "yes")) return undefined;
  if (answer === "no" && offer.declined)
    return { kind: "reply", command: "no", text: offer.declined };
  if (!/^(yes|ok|more)$/.test(answer)) return undefined;
  const { parse } = readNext(scope, toWords(offer.accept));
  return parse.kind === "act" ? parse : undefined;
}

const HEDGES =
  /\b(but(?! i| fine| ok)|(?<!is \w* ?)wh(?!y not|at i )\w+|how|ask|tell|talk|(do|have|can) you|not sure)\b/;

/** "Sure, I'm good at spelling" is an OK, and so is "I can't spell but fine". "OK, who are you?" is not. */
export function answerAmong({ storyIndex }: Scope, text: string): "ok" | "no" | undefined {
  const answer = readChattyYesNo(text, storyIndex.wording, "words.agree");
  if (answer === false) return "no";
  return answer && !HEDGES.test(text) ? "ok" : undefined;
}

/** The reading that a line takes up in its own words: "yes, that is what I meant". */
export function readingAccepted(
  { state: { question } }: Scope,
  answer: string | undefined,
): string | undefined {
  if (answer !== "ok") return undefined;
  if (question?.kind === "confirm") return question.line;
  return question?.kind === "mistake" ? question.readings?.[0] : undefined;
}

interface Remark {
  text?: string;
  remarked?: string[];
}

/** Someone here remarks, once, on the latest of the things done since the player last came by. */
export function remarksOnArrival(position: Position): Remark {
  const { world, state } = position;
  const due = movablesInView(position).flatMap(({ id, notices = {} }) =>
    Object.entries(notices)
      .filter(([flag]) => world.flags.includes(flag) && !state.remarked?.includes(`${id} ${flag}`))
      .map(([flag, text]) => ({ key: `${id} ${flag}`, text: textNow(position, text) })),
  );
  if (due.length === 0) return {};
  const remarked = [...(state.remarked ?? []), ...due.map(({ key }) => key)];
  return { text: due.findLast(({ text }) => text)?.text, remarked };
}

/** "And Mabel?" puts a new topic to whoever has just answered. */
export function followUp(
  { storyIndex, lexicon, state }: Scope,
  text: string,
): string[] | undefined {
  const topic = toWords(/^(?:and|(?:and )?(?:what|how) about) ([^,.?!]+)$/.exec(text)?.[1] ?? "");
  const { verb, noun } = state.justDone ?? {};
  const isCommand = topic.some((word) => lexicon.verbWords.has(word) || DIRECTION_OF.has(word));
  if (topic.length === 0 || isCommand || (verb !== "ask" && verb !== "talk")) return undefined;
  return [...toWords(spell(storyIndex, { verb: "ask", noun })), "about", ...topic];
}

const CORRECTION =
  /^(?:\*|(?:(?:no|nope|oops|sorry|wait|not that(?: one)?|i meant?)\b[ ,.:!]*)+)(.+)$/;

/** "No, the lemonade": the last command with another thing, played from before it. */
export function correctionOf(
  scope: Scope,
  text: string,
): { scope: Scope; parse: Parse } | undefined {
  const { storyIndex, lexicon, state } = scope;
  const said = CORRECTION.exec(text)?.[1];
  if (said === undefined || !state.justDone || state.question !== null) return undefined;
  const { isUndoable, ...last } = state.justDone;
  const before = scopeOf(storyIndex, lexicon, isUndoable ? undone(state) : state);
  const words = toWords(said.replace(/,? (not .+|instead|please)$/, ""));

  // "No, go south" may be a new command as well as a correction, but "I meant" leaves no doubt.
  const isMeant = /^\*|\bmeant?\b/.test(text);
  const found = findThing(before, words, { verb: last.verb, before: last.verb });
  const hasVerb = words.some((word) => isVerb(before, word) && !isNameWord(before, word));
  const [thing] =
    "things" in found && !hasVerb && !/^(it|that|this)$/.test(said) ? found.things : [];
  const isMarked = isMeant || /[,.!]|\bthe\b/.test(text);
  const action = thing && isMarked ? withThing(before, last, thing) : undefined;
  if (action) return { scope: before, parse: act(action) };
  if (!isMeant) return undefined;
  const isTopic = last.verb === "ask" && !hasVerb;
  const start = isTopic
    ? toWords(`${spell(storyIndex, { ...last, second: undefined })} about`)
    : [];
  const { parse, rest } = readNext(before, [...start, ...words]);
  return parse.kind === "act" && rest.length === 0 ? { scope: before, parse } : undefined;
}

/** Puts the thing in the place of whichever of the action's two it is most like. */
function withThing(scope: Scope, action: Action, thing: Entity): Action | undefined {
  const [noun, second] = [entityOf(scope, action.noun), entityOf(scope, action.second)];
  if (!noun || /^(go|goto|say)$/.test(action.verb)) return undefined;
  const isLike = (other: Entity): boolean =>
    (other.kind === "person") === (thing.kind === "person") && other.portable === thing.portable;
  if (action.verb === "ask" && thing.kind !== "person") return { ...action, second: thing.id };
  if (second && isLike(second) && !isLike(noun)) return { ...action, second: thing.id };
  const isSameKind = (noun.kind === "person") === (thing.kind === "person");
  return isSameKind && thing !== noun ? { ...action, noun: thing.id } : undefined;
}
