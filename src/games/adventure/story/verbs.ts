/** What the world knows about a verb. The words that mean it belong to the parser. */
export interface Verb {
  noun: "none" | "optional" | "required";
  /** The word before its second thing. */
  preposition: string;
  /** It only finds things out, so text with no effect is a success. */
  passive?: boolean;
  /** Its first thing must be carried, and is picked up if it can be. */
  holds?: boolean;
  /** The answer when no rule applies and the verb has no behaviour of its own. */
  fallback?: string;
}

const plain: Verb = { noun: "required", preposition: "with" };
const loose: Verb = { noun: "optional", preposition: "with" };
const passive: Verb = { ...plain, passive: true };
const alone: Verb = { noun: "none", preposition: "with", passive: true };

export const BUILT_IN_VERBS: ReadonlyMap<string, Verb> = new Map(
  Object.entries<Verb>({
    look: alone,
    inventory: alone,
    exits: alone,
    wait: { ...alone, fallback: "Time passes. Nothing else does." },
    go: plain,
    goto: plain,
    enter: plain,
    climb: plain,
    examine: passive,
    read: passive,
    search: passive,
    take: plain,
    drop: plain,
    open: plain,
    close: plain,
    unlock: plain,
    lock: plain,
    put: { ...plain, preposition: "in", holds: true },
    use: { ...plain, preposition: "on" },
    talk: passive,
    ask: { ...passive, preposition: "about" },
    say: { ...passive, fallback: "Nobody answers." },
    show: { ...passive, preposition: "to" },
    give: { ...plain, preposition: "to", holds: true },
    throw: { ...plain, preposition: "at", holds: true, fallback: "You might want it later." },
    tie: { ...plain, preposition: "to" },
    pour: { ...plain, preposition: "on" },
    push: plain,
    pull: plain,
    turn: plain,
    shake: plain,
    ring: plain,
    light: { ...plain, fallback: "It will not light." },
    extinguish: plain,
    fill: plain,
    cut: { ...plain, fallback: "It is better in one piece." },
    fix: { ...plain, fallback: "You see no way to mend it." },
    clean: { ...plain, fallback: "It looks much the same." },
    wear: { ...plain, fallback: "It would not suit you." },
    eat: { ...plain, fallback: "You are not that hungry." },
    drink: { ...loose, fallback: "You are not that thirsty." },
    buy: { ...plain, fallback: "It is not for sale." },
    ride: { ...plain, fallback: "It is going nowhere." },
    feed: { ...plain, fallback: "It is not mealtime." },
    wake: { ...plain, fallback: "That is as awake as it gets." },
    attack: { ...plain, fallback: "Force will get you nowhere." },
    hug: { ...plain, fallback: "A kind thought. It changes nothing." },
    touch: { ...passive, fallback: "It feels as it looks." },
    smell: { ...loose, passive: true, fallback: "You smell nothing odd." },
    listen: { ...loose, passive: true, fallback: "You hear nothing new." },
    play: { ...loose, fallback: "Nothing comes of it." },
    knock: { ...loose, fallback: "Nobody answers." },
    dig: { ...loose, fallback: "You turn up nothing." },
    wave: { ...loose, fallback: "It is a fine wave." },
    sit: { ...loose, fallback: "You rest a moment, then get up." },
    jump: { ...loose, fallback: "You land where you began." },
    swim: { ...loose, fallback: "Better to stay dry." },
    sing: { ...loose, fallback: "You have sounded better." },
    dance: { ...loose, fallback: "You dance. It passes." },
    shout: { ...loose, fallback: "Only the echo replies." },
    sleep: { ...loose, fallback: "There is too much to do." },
  }),
);

/** In a rule's `on`, it stands for any thing or person. */
export const ANYTHING = "anything";

/** A verb that only rules use: the player has just walked into a room. */
export const ARRIVE = "arrive";

/**
 * One thing done. `noun` and `second` are ids of things or people, except that the noun of `go` is
 * a direction, of `goto` and `arrive` a room, of `say` a word, and the second of `ask` a topic.
 */
export interface Action {
  verb: string;
  noun?: string;
  second?: string;
}

/** Reads a rule's `on`. The word between two ids is only there for the author. */
export function readTrigger(text: string): Action {
  const [verb = "", noun, , second] = text.split(" ");
  return { verb, noun, second };
}
