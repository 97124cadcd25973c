// Run in a new process: prints how long the first turn after start-up takes, in milliseconds.
import { rehearse } from "../src/player/rehearsal";
import { BenchPlayer } from "./bench-player";
import { builtInLineup } from "./scripts";

const [storedSave = "", line = ""] = process.argv.slice(2);
const lineup = builtInLineup();
rehearse(lineup);
const player = new BenchPlayer(lineup, storedSave);

const began = performance.now();
await player.send(line);
console.log(performance.now() - began);
