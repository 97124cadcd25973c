// The pictures are raw strings, so that they look here as they do on a screen.

/** Room for the longest word with a space between its letters, and a margin. */
const BASE_WIDTH = 29;

const GALLOWS = rows(String.raw`
   +=========+       __
   |/        |      <o )
   |       _/^\_     (_\>
   |       (???)     _||_
   |         H      |    |
   |     >--[#]--<  |SIGN|
   |        / \     |____|
   |      _/   \_     ||
`);

/** Under each stroke of the figure, the miss that adds it. */
const ADDED_BY_MISS = rows(`
   .
   .
   .       11111
   .       11111
   .         2
   .     444333555
   .        6 7
   .      66   77
`);

/** For each stage short of the last: the scarecrow's face, and what the crow has put on its sign. */
const STAGES = [
  { face: "   ", sign: "SOON" },
  { face: "^_^", sign: "OOH " },
  { face: "o_o", sign: "HMM " },
  { face: "o.O", sign: "TSK " },
  { face: "-_-", sign: "OOPS" },
  { face: "O_O", sign: "UHOH" },
  { face: ">_<", sign: "EEK!" },
];

const FREED = rows(String.raw`
   +=========+    *  _/^\_  *
   |/  |   |       \ (^o^) /
   |  .-----.    *  \  H  /
   |  | FOR |        -[#]-   *
   |  | RENT|         / \__
   |  '-----'       _/
`);

const HANGED = rows(String.raw`
   +=========+        z
   |/        |      z
   |   __  _/^\_  z  __
   |  ( o> (u_u)    <o )
   | </_)    H       (_\>
   |  >-"---[#]-----"--<
   |        / \
   |      _/   \_   NO VACANCY
`);

export function gallowsPicture(misses: number, board: string): string[] {
  return [...figureAt(misses), ...base(board)];
}

export function wonPicture(word: string): string[] {
  return [...FREED, ...base(word)];
}

export function lostPicture(word: string): string[] {
  return [...HANGED, ...base(word)];
}

function figureAt(misses: number): string[] {
  const { face, sign } = STAGES[misses] ?? { face: "", sign: "" };
  return GALLOWS.map((row, y) =>
    [...row.replace("???", face).replace("SIGN", sign)]
      .map((stroke, x) => (Number(ADDED_BY_MISS[y]?.[x]) > misses ? " " : stroke))
      .join(""),
  );
}

function base(board: string): string[] {
  const spaced = [...board].join(" ");
  const centred = spaced.padStart((BASE_WIDTH + spaced.length) / 2).padEnd(BASE_WIDTH);
  const edge = `+${"-".repeat(BASE_WIDTH)}+`;
  return [edge, `|${centred}|`, edge];
}

function rows(picture: string): string[] {
  return picture.split("\n").slice(1, -1);
}
