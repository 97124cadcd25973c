import { expect, test } from "vitest";
import { totalOf } from "../../../src/games/lucky21/cards";
import {
  act,
  DEALERS,
  dealRound,
  handInPlay,
  naturalsIn,
  scoreOf,
} from "../../../src/games/lucky21/rules";
import { cards } from "./support";

// Exact figures for an infinite deck, from following every card through the real rules.

const CHANCES = cards("A 2 3 4 5 6 7 8 9 10").map((card) => ({
  card,
  chance: card === "10S" ? 4 / 13 : 1 / 13,
}));
const NEEDS_A_CARD = Symbol("needs a card");

/** Every way that `play` can turn out, with its chance. */
function outcomes(play, stacked = [], chance = 1) {
  let drawn = 0;
  try {
    const round = play(() => {
      if (drawn === stacked.length) throw NEEDS_A_CARD;
      return stacked[drawn++];
    });
    return [{ round, chance }];
  } catch (thrown) {
    if (thrown !== NEEDS_A_CARD) throw thrown;
    return CHANCES.flatMap((next) => outcomes(play, [...stacked, next.card], chance * next.chance));
  }
}

function mean(list, valueFor) {
  return list.reduce((sum, each) => sum + each.chance * valueFor(each.round), 0);
}

function memoised(keyFor, compute) {
  const known = new Map();
  return (...args) => {
    const key = keyFor(...args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key);
  };
}

const countKey = (held) => `${Object.values(totalOf(held))}`;

/** How the dealer finishes from two cards: one round for each final total, with its chance. */
const finishes = memoised(
  (dealer, level) => `${countKey(dealer)} ${level}`,
  (dealer, level) => {
    const start = { hands: [{ cards: cards("K Q"), doubled: false, done: false }], dealer };
    const all = outcomes((draw) => act(start, "stand", DEALERS[level], draw));
    return [...new Set(all.map(({ round }) => endingOf(round)))].map((ending) => {
      const alike = all.filter(({ round }) => endingOf(round) === ending);
      return { round: alike[0].round, chance: mean(alike, () => 1) };
    });
  },
);

function endingOf(round) {
  const { total } = totalOf(round.dealer);
  if (naturalsIn(round).dealer) return "natural";
  return total > 21 ? "bust" : total;
}

function finishesFrom(faceUps, level) {
  return faceUps.flatMap((faceUp) =>
    CHANCES.flatMap((faceDown) =>
      finishes([faceUp.card, faceDown.card], level).map(({ round, chance }) => ({
        round,
        chance: chance * faceUp.chance * faceDown.chance,
      })),
    ),
  );
}

const ACE_UP = [{ card: "AS", chance: 1 }];

// biome-ignore format: a table reads best with one row to a line
test.each([
  ["stands on soft 17, any card up", "normal", CHANCES, [0.145126, 0.139497, 0.133464, 0.180252, 0.072731, 0.047337, 0.281593]],
  ["stands on soft 17, ace up", "normal", ACE_UP, [0.130789, 0.130789, 0.130789, 0.130789, 0.053866, 0.307692, 0.115286]],
  ["hits soft 17, ace up", "hard", ACE_UP, [0.057493, 0.143204, 0.143204, 0.143204, 0.066281, 0.307692, 0.13892]],
])("how a dealer ends who %s", (_, level, faceUps, figures) => {
  const all = finishesFrom(faceUps, level);
  const chances = [17, 18, 19, 20, 21, "natural", "bust"].map((ending) =>
    Number(mean(all, (round) => Number(endingOf(round) === ending)).toFixed(6)),
  );
  expect(chances).toEqual(figures);
});

test("best play by hit and stand alone comes to -4.6756% of rounds", () => {
  const net = (round) => {
    const { won, lost } = scoreOf(round, DEALERS.normal);
    return won - lost;
  };

  // The round would already be over if the dealer had a natural.
  const dealerEndings = memoised(String, (card) =>
    finishesFrom([{ card, chance: 1 }], "normal").filter(({ round }) => !naturalsIn(round).dealer),
  );

  const worth = memoised(
    (hand, faceUp) => `${countKey(hand.cards)} ${faceUp}`,
    (hand, faceUp) => {
      const endings = dealerEndings(faceUp);
      const total = mean(endings, ({ dealer }) => net({ hands: [hand], dealer }));
      const standing = total / mean(endings, () => 1);
      if (hand.done) return standing;
      // A dealer who needs no card leaves only the player's draw to follow.
      const start = { hands: [hand], dealer: cards("K Q") };
      const hits = outcomes((draw) => act(start, "hit", DEALERS.normal, draw));
      const hitting = mean(hits, ({ hands }) => worth(hands[0], faceUp));
      return Math.max(standing, hitting);
    },
  );

  const overall = mean(outcomes(dealRound), (round) =>
    handInPlay(round) ? worth(round.hands[0], round.dealer[0]) : net(round),
  );
  expect((overall * 100).toFixed(4)).toBe("-4.6756");
});
