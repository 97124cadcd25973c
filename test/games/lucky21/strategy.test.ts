import { expect, test } from "vitest";
import { dealt } from "./support";

const FACE_UP = ["2", "3", "4", "5", "6", "7", "8", "9", "K", "A"];
const INITIALS = { hit: "H", stand: "S", double: "D", split: "P" };

/** The tip against each face-up card from 2 to ace, one letter for each. */
function tips(hand, level, next = "", moves = []) {
  const letters = FACE_UP.map((faceUp) => {
    const { sms } = dealt(hand, `${faceUp} 5`, next, { level }).send(...moves, "tip");
    return INITIALS[/^Tip: (\w+)/.exec(sms)[1]];
  });
  return letters.join("");
}

// The hand, its tips, and its tips against a dealer who hits soft 17 where they differ.
const CHART = [
  ["2 3", "HHHHHHHHHH"],
  ["5 3", "HHHHHHHHHH"],
  ["5 4", "HDDDDHHHHH"],
  ["6 4", "DDDDDDDDHH"],
  ["6 5", "DDDDDDDDDH", "DDDDDDDDDD"],
  ["K 2", "HHSSSHHHHH"],
  ["K 3", "SSSSSHHHHH"],
  ["K 4", "SSSSSHHHHH"],
  ["K 5", "SSSSSHHHHH"],
  ["K 6", "SSSSSHHHHH"],
  ["K 7", "SSSSSSSSSS"],
  ["A 2", "HHHHDHHHHH"],
  ["A 3", "HHHDDHHHHH"],
  ["A 4", "HHHDDHHHHH", "HHDDDHHHHH"],
  ["A 5", "HHDDDHHHHH"],
  ["A 6", "HDDDDHHHHH"],
  ["A 7", "SDDDDSSHHH", "DDDDDSSHHH"],
  ["A 8", "SSSSSSSSSS", "SSSSDSSSSS"],
  ["A 9", "SSSSSSSSSS"],
  ["A A", "PPPPPPPPPP"],
  ["2 2", "PPPPPPHHHH"],
  ["3 3", "PPPPPPHHHH"],
  ["4 4", "HHHPPHHHHH"],
  ["5 5", "DDDDDDDDHH"],
  ["6 6", "PPPPPHHHHH"],
  ["7 7", "PPPPPPHHHH"],
  ["8 8", "PPPPPPPPPP"],
  ["9 9", "PPPPPSPPSS"],
  ["K K", "SSSSSSSSSS"],
].map(([hand, usual, onHard = usual]) => ({ hand, usual, onHard }));

test.each(CHART)("the tip for $hand", ({ hand, usual, onHard }) => {
  expect(tips(hand, "easy")).toBe(usual);
  expect(tips(hand, "normal")).toBe(usual);
  expect(tips(hand, "hard")).toBe(onHard);
});

test.each([
  ["hard 11 in three cards", "2 4", "5", "hit", "HHHHHHHHHH"],
  ["soft 17 in three cards", "A 2", "4", "hit", "HHHHHHHHHH"],
  ["soft 18 in three cards", "A 2", "5", "hit", "SSSSSSSHHH"],
  ["soft 19 in three cards", "A 2", "6", "hit", "SSSSSSSSSS"],
  ["eights again after a split", "8 8", "8 2", "split", "SSSSSHHHHH"],
  ["hard 10 after a split", "8 8", "2 2", "split", "DDDDDDDDHH"],
])("the tip is a legal move for %s", (_, hand, next, move, expected) => {
  expect(tips(hand, "normal", next, [move])).toBe(expected);
  expect(tips(hand, "hard", next, [move])).toBe(expected);
});
