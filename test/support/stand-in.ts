import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll } from "vitest";

/** Stands in on loopback for the sending APIs of Telnyx and of SMS Gateway for Android. */
export function sharedStandIn() {
  const attempts = [];
  const scripts = new Map();

  const server = createServer(async (request, response) => {
    const body = await json(request);
    const to = body.to ?? body.phoneNumbers[0];
    const text = body.text ?? body.textMessage.text;
    const answer = scripts.get(to)?.shift() ?? { status: 202 };
    const { url, headers } = request;
    attempts.push({ to, text, body, url, headers, accepted: answer.status < 300 });

    if (answer === "drop") request.socket.destroy();
    if (answer === "drop" || answer === "hang") return;
    response.writeHead(answer.status, answer.headers).end(JSON.stringify(answer.body ?? {}));
  });

  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });

  const attemptsTo = (number) => attempts.filter(({ to }) => to === number);
  return {
    settings: () => {
      const url = `http://127.0.0.1:${server.address().port}`;
      return { TELNYX_API_URL: `${url}/v2`, ANDROID_API_URL: `${url}/3rdparty/v1` };
    },
    /** The next answers for a number: "drop", "hang" or {status, headers, body}. */
    script: (number, ...answers) => scripts.set(number, answers),
    attemptsTo,
    textsTo: (number) =>
      attemptsTo(number)
        .filter(({ accepted }) => accepted)
        .map(({ text }) => text),
  };
}
