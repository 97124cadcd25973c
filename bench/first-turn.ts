// Run in a new process: prints how long its very first turn takes, in milliseconds.
import { BenchPlayer } from "./bench-player";
import { builtInLineup } from "./scripts";

const [storedSave = "", line = ""] = process.argv.slice(2);
const player = new BenchPlayer(builtInLineup(), storedSave);

const began = performance.now();
await player.send(line);
console.log(performance.now() - began);
