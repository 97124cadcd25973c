/**
 * A way through Tumblewire that does not depend on how the encounters turn out: each one, lost or
 * won, opens the way on. `encounter` names the game that the command starts.
 */
export const WALKTHROUGH: { send: string; encounter?: string }[] = [
  ...commands("talk to mabel, take lantern, north, west, take sugar"),
  { send: "play cards", encounter: "lucky21" },
  ...commands("east, north, talk to knott"),
  { send: "play", encounter: "hangman" },
  ...commands("west, east, read sign, ring bell, take pliers, east, east"),
  ...commands("east, put sugar in lantern, east, tell mule to stay, east, take magnet"),
  ...commands("west, west, west, south, catch tumblewire with magnet"),
  ...commands("east, tie magnet to rope, west, north, north, put crank in wheel"),
  { send: "turn wheel", encounter: "music-wheel" },
  ...commands("north, climb pole, mend line, down, go to office"),
  ...commands("down, pour lemonade in battery, up, listen"),
  ...commands("go to windy flats, north, talk to amos, lean ladder on rock, give ring to amos"),
];

function commands(list: string): { send: string }[] {
  return list.split(", ").map((send) => ({ send }));
}
