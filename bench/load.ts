import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { percentile } from "./statistics";

export interface Move {
  sender: string;
  line: string;
  expected: string;
}

export interface Measured {
  perSecond: number;
  p50: number;
  p99: number;
}

const REQUEST_TIMEOUT_MS = 60_000;

/** Sends each lane's moves one after another, and the lanes side by side. Replies are checked. */
export async function sendLoad(url: string, lanes: Move[][]): Promise<Measured> {
  const agent = new Agent({ keepAlive: true });
  const latencies: number[] = [];
  const began = performance.now();

  async function sendLane(moves: Move[]): Promise<void> {
    for (const { sender, line, expected } of moves) {
      const sentAt = performance.now();
      const reply = await post(agent, `${url}/play/${sender}?format=sms`, line);
      latencies.push(performance.now() - sentAt);
      if (reply.trimEnd() !== expected) throw new Error(`"${line}" was answered with "${reply}".`);
    }
  }

  await Promise.all(lanes.map(sendLane));
  const seconds = (performance.now() - began) / 1000;
  agent.destroy();
  return {
    perSecond: latencies.length / seconds,
    p50: percentile(latencies, 0.5),
    p99: percentile(latencies, 0.99),
  };
}

let keysUsed = 0;

/** Node's fetch costs several times what this does, and shares the cores with the server. */
function post(agent: Agent, url: string, body: string): Promise<string> {
  const headers = { "Idempotency-Key": String(keysUsed++) };
  return new Promise((resolve, reject) => {
    const options = { method: "POST", agent, headers, timeout: REQUEST_TIMEOUT_MS };
    const outgoing = request(url, options, (response) => resolve(text(response)));
    outgoing.on("timeout", () => outgoing.destroy(new Error("The server did not answer.")));
    outgoing.on("error", reject).end(body);
  });
}
