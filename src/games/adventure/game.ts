// A story of rooms, things and people, played by typing commands.
import { withoutPoliteness } from "../../lang/politeness";
import { aside, type Part, prose, type Screen } from "../../screen";
import { listOf } from "../fields";
import { hash, identify } from "../fingerprint";
import type { GameContext, Step, StoryRules, Tally, Upgrade } from "../game";
import { withWorld } from "./actions";
import { offerAfter, pronounsAfter } from "./conversation";
import { type Position, withCues } from "./cues";
import { beginning, carryOver } from "./edits";
import { describeOpening, describeScene } from "./meta";
import { readGameName } from "./parser/exact";
import { isStoryWord, lexiconOf, scopeOf } from "./parser/scope";
import { keyWords, toWords } from "./parser/words";
import { runLine } from "./play";
import { nextEpisode } from "./progress";
import { promptFor } from "./prompts";
import { type AdventureState, AdventureStateSchema } from "./state";
import type { Story } from "./story/schema";
import { indexStory, type StoryIndex } from "./story/story-index";
import { describeRoom, describeScore } from "./world/describe";
import { finishEncounter } from "./world/perform";
import { roomPhrase, stockLine } from "./world/stock";
import { currentRoom, hasWon, scoreOf } from "./world/world";

const ASKS_FOR_NEXT =
  /^(?:(?:yes|play|the)\W+)*(?:next(?: one| story| episode)?|episode (?:2|two))$/;

/** `original` is the story in its first language, by which a save is recognised. */
export function createAdventure(
  story: Story,
  edition = hash(story),
  original = story,
): StoryRules<AdventureState> {
  const indexed = indexStory(story);
  const lexicon = lexiconOf(indexed);
  const descriptions = Object.values(original.rooms).map((room) => room.description);
  const { fingerprint, matches } = identify(original.title, edition, descriptions);

  const indexFor = ({ wording }: GameContext): StoryIndex => ({ ...indexed, wording });

  function positionOf(state: AdventureState, context: GameContext): Position {
    const situation = { storyIndex: indexFor(context), world: state.world };
    return { ...situation, lexicon, state, next: nextEpisode(situation, context) };
  }

  function screenOf(state: AdventureState, parts: Part[], context: GameContext): Screen {
    return { parts, prompt: promptFor(positionOf(state, context)) };
  }

  function show(state: AdventureState, context: GameContext): Screen {
    return screenOf(state, describeScene(positionOf(state, context)), context);
  }

  function begin(context: GameContext): Step<AdventureState> {
    const start = positionOf(beginning(indexed, fingerprint), context);
    const state = withCues(start, { told: listOf(story.intro) });
    const { parts, prompt } = screenOf(state, describeOpening(start), context);
    const hint = stockLine(start, "rooms.prompt-first");
    return { state, screen: { parts, prompt: { ...prompt, hint } }, understood: true };
  }

  function upgrade(
    saved: AdventureState,
    context: GameContext,
  ): Upgrade<AdventureState> | undefined {
    if (!matches(saved.story)) return undefined;
    const { state, returned } = carryOver(indexed, fingerprint, saved);
    const position = positionOf(state, context);
    const displaced = state.world.room !== saved.world.room;
    const notices = displaced ? [prose(context.wording.say("story.moved"))] : [];
    if (returned.length > 0) {
      notices.push(prose(stockLine(position, "rooms.returned", { names: returned.join(", ") })));
    }
    return { state: withCues(position, {}), notices, displaced };
  }

  return {
    schema: AdventureStateSchema,
    show,
    upgrade,

    open(saved, context) {
      if (!saved) return begin(context);
      const state = { ...saved, question: null };
      return { state, screen: show(state, context), understood: true };
    },

    play(before, line, context) {
      const { next } = positionOf(before, context);
      if (
        next &&
        before.question === null &&
        ASKS_FOR_NEXT.test(withoutPoliteness(line.text, context.wording))
      ) {
        const event = { kind: "open", game: next.id } as const;
        return { state: before, screen: screenOf(before, [], context), understood: true, event };
      }
      const {
        parts,
        told,
        ok: _ok,
        isPassing: _isPassing,
        isTalk: _isTalk,
        remark: _remark,
        ...step
      } = runLine(scopeOf(indexFor(context), lexicon, before), line.text);
      const state = withCues(positionOf(step.state, context), {
        before,
        told,
        command: step.command,
      });
      const tally = tallyOf(before, state);
      return { ...step, state, screen: screenOf(state, parts, context), tally };
    },

    afterEncounter(before, id, result, context) {
      const outcome = finishEncounter(indexFor(context), before.world, id, result);
      const { world, parts, told } = outcome;
      const start = positionOf(before, context);
      const offer = offerAfter(start, outcome);
      const after = positionOf(
        {
          ...withWorld(indexed, before, world),
          ...pronounsAfter(start, [], outcome),
          ...(offer && { offer }),
          undo: [],
          question: null,
        },
        context,
      );
      const state = withCues(after, { before, told });
      const said = parts.length > 0 ? parts : describeRoom(after, "brief");
      return { state, screen: screenOf(state, said, context), understood: true };
    },

    // LEAVE walks out of a room, HELLO is said to someone, and a story may have a bus stop, or a
    // thing that is named like its title. A game's name starts the story's round of it, if one is due.
    claims(state, line, command, context) {
      if (command === "open") {
        const name = toWords(withoutPoliteness(line.text, context.wording)).join(" ");
        const scope = scopeOf(indexFor(context), lexicon, state);
        return state.world.ending === null && readGameName(scope, name) !== undefined;
      }
      if (command === "leave" || command === "greet") return true;
      const isOwn = (word: string): boolean => isStoryWord(lexicon, word);
      if (command === "daily" || command === "challenge")
        return keyWords(toWords(line.text)).every(isOwn);
      if (command === "reopen")
        return line.text !== "adventure" && keyWords(toWords(line.text)).every(isOwn);
      const hasStop = command === "doubtful stop" && toWords(line.text).includes("stop");
      return hasStop && isOwn("stop");
    },

    rules: (_state, { wording }) => [
      prose(wording.text("rooms.rules")),
      aside(wording.text("rooms.rules-options")),
    ],
    score: (state, context) => [prose(describeScore(positionOf(state, context)))],
    interrupt: (state) => ({ ...state, question: null }),
    // A room would cost a segment to describe again, and LOOK brings it back.
    recap: () => [],

    whereabouts(state, context) {
      const position = positionOf(state, context);
      return stockLine(position, "rooms.whereabouts", {
        room: roomPhrase(position, currentRoom(position)),
      });
    },

    progress({ world }) {
      const { room, visited, ending } = world;
      const score = scoreOf({ storyIndex: indexed, world });
      return { place: room, visited, score, ending: ending ?? undefined };
    },

    outline: () => ({ places: Object.keys(story.rooms), endings: Object.keys(story.endings) }),

    view({ world }) {
      const situation = { storyIndex: indexed, world };
      const room = currentRoom(situation).name;
      return { room, score: scoreOf(situation), won: hasWon(situation) };
    },
  };
}

function tallyOf(before: AdventureState, after: AdventureState): Tally | undefined {
  const added = after.undo.filter((step) => !before.undo.includes(step));
  // Only a restart's undo step notes what had been seen.
  if (added.some(({ seen }) => seen !== undefined)) return { kind: "restart" };
  return after.hint !== null && after.hint !== before.hint ? { kind: "hint" } : undefined;
}
