import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import * as v from "valibot";
import { CountSchema } from "../json";

const GeneratorSchema = v.pipe(v.array(v.pipe(v.number(), v.integer())), v.length(4));

/** A bag's order is worked out again from its generator, so a long list costs the save nothing. */
const BagSchema = v.object({
  generator: GeneratorSchema,
  drawn: CountSchema,
  /** It is refilled by the next sitting, and not by being empty. */
  lastsASitting: v.optional(v.literal(true)),
});
type Bag = v.InferOutput<typeof BagSchema>;

export const DiceStateSchema = v.object({
  generator: GeneratorSchema,
  bags: v.record(v.string(), BagSchema),
});
export type DiceState = v.InferOutput<typeof DiceStateSchema>;

/** Each edition of a word list has bags of its own, so those longest unused are dropped. */
const MOST_BAGS = 40;

/** The state for a player who has been away. */
export function forNewSitting({ generator, bags }: DiceState): DiceState {
  const kept = Object.entries(bags).filter(([, bag]) => !bag.lastsASitting);
  return { generator, bags: Object.fromEntries(kept) };
}

/** The randomness of one turn: made from the save, and written back to it afterwards. */
export class Dice {
  private readonly generator: RandomGenerator;
  private bags: DiceState["bags"];

  constructor(state: DiceState) {
    this.generator = xoroshiro128plusFromState(state.generator);
    this.bags = state.bags;
  }

  get state(): DiceState {
    return { generator: [...this.generator.getState()], bags: this.bags };
  }

  /** A whole number from 0, and less than the limit. */
  below(limit: number): number {
    return uniformInt(this.generator, 0, limit - 1);
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.below(items.length));
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    return shuffled(items, this.generator);
  }

  /** Picks without repeating, across turns, until the named bag is empty; then refills it. */
  drawFromBag<Item>(name: string, items: readonly Item[]): Item {
    return this.drawFromBags([{ name, items }]);
  }

  /** Picks without repeating. Once the named bag is empty, it gives nothing until the next sitting. */
  drawOncePerSitting<Item>(name: string, items: readonly Item[]): Item | undefined {
    const isEmpty = (this.bags[name]?.drawn ?? 0) >= items.length;
    const item = isEmpty ? undefined : this.drawFromBag(name, items);
    const bag = this.bags[name];
    if (bag) this.bags = { ...this.bags, [name]: { ...bag, lastsASitting: true } };
    return item;
  }

  /** Draws from the first of these bags that is not empty. They are refilled when all are. */
  drawFromBags<Item>(bags: { name: string; items: readonly Item[] }[]): Item {
    const kept = new Map(Object.entries(this.bags));
    const firstWithItems = (): (typeof bags)[number] | undefined =>
      bags.find(({ name, items }) => (kept.get(name)?.drawn ?? 0) < items.length);
    if (!firstWithItems()) for (const { name } of bags) kept.delete(name);
    const { name = "", items = [] } = firstWithItems() ?? {};

    const bag = kept.get(name) ?? this.fullBag();
    // Bags are kept in the order of their last use.
    kept.delete(name);
    kept.set(name, { ...bag, drawn: bag.drawn + 1 });
    this.bags = Object.fromEntries([...kept].slice(-MOST_BAGS));
    return itemAt(shuffled(items, xoroshiro128plusFromState(bag.generator)), bag.drawn);
  }

  private fullBag(): Bag {
    return { generator: Array.from({ length: 4 }, () => this.generator.next()), drawn: 0 };
  }
}

function shuffled<Item>(items: readonly Item[], generator: RandomGenerator): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = uniformInt(generator, 0, last);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}

function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}
