import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const MILLION = 1_000_000;

/** All the luck of one world, good and bad. */
export function newChance(seed) {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike.
  generator.jump();
  const between = (least, most) => uniformInt(generator, least, most);
  return {
    between,
    happens: (probability) => between(1, MILLION) <= probability * MILLION,
    pick: (items) => items[between(0, items.length - 1)],
  };
}
