import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

const SETTINGS = { KV_SYNC_SECONDS: "1", RATE_LIMITS: "off", OPEN_PLAY: "on", GAMES: "all" };

/** The real command, in a process group of its own so that node and workerd die together. */
export async function startServer(dataDirectory) {
  const child = spawn(
    process.execPath,
    ["dist/cli.js", "serve", "--port", "0", "--data", dataDirectory],
    { detached: true, env: { ...process.env, ...SETTINGS }, stdio: ["ignore", "pipe", "pipe"] },
  );
  const output = [];
  child.stderr.on("data", (chunk) => output.push(chunk));
  const closed = once(child, "close");

  let killing;
  const kill = () => (killing ??= killGroup(child).then(() => closed));
  onTestFinished(kill);

  const url = await new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).on("line", (line) => {
      const address = line.match(/open at (http:\/\/[\d.:]+)/);
      if (address) resolve(address[1]);
    });
    closed.then(() => reject(new Error(`The server did not start: ${output.join("")}`)));
  });
  return { url, kill };
}

async function killGroup({ pid, exitCode }) {
  if (exitCode !== null) return;
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  else process.kill(-pid, "SIGKILL");
}
