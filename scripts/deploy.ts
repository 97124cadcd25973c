import { exitWith } from "../cli/failure";
import { readWranglerConfig } from "../cli/wrangler-config";
import { readSettings } from "../src/settings";
import { runWrangler } from "./wrangler";

try {
  // A wrong setting would otherwise be found by the first player.
  readSettings(readWranglerConfig().vars);
} catch (error) {
  exitWith(error);
}
runWrangler(["deploy", ...process.argv.slice(2)]);
