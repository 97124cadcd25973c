import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { ownWorker, sharedWorker } from "../support/worker";

const worker = sharedWorker();
const FORM = { "Content-Type": "application/x-www-form-urlencoded" };
const JSON_TYPE = { "Content-Type": "application/json" };

test("a line gets a screen of plain text", async () => {
  const response = await worker.post("/play/plain", "hangman easy", FORM);
  expect(response.headers.get("Content-Type")).toBe("text/plain; charset=utf-8");
  expect(await response.text()).toMatch(/_ _ _ _.*\n$/s);
});

test("the JSON view gives the public facts", async () => {
  expect(await worker.play("facts", "Hangman easy!", { format: "sms" })).toEqual({
    text: expect.stringContaining("_ _ _ _"),
    game: "hangman",
    turn: 1,
    command: "hangman easy",
    choices: expect.arrayContaining([{ label: "E", send: "e" }]),
    view: { board: expect.stringMatching(/^_{4,6}$/), misses: [], lives: 7, phase: "guess" },
  });
});

test.each([
  ["name c#+b 50%", FORM, "name c#+b 50%"],
  ["text=name+a%26b", FORM, "name a&b"],
  ['{"text": "name Al"}', FORM, "name Al"],
  ['{"text": "name Bo"}', JSON_TYPE, "name Bo"],
  ["name Cy", JSON_TYPE, "name Cy"],
  ['name <b>A & "B"', FORM, 'name <b>A & "B"'],
])("the body %j is read as the line it holds", async (body, headers, command) => {
  const response = await worker.post("/play/bodies", body, {
    ...headers,
    Accept: "application/json",
  });
  expect((await response.json()).command).toBe(command);
});

test("GET and an empty body show the screen and change nothing", async () => {
  const { view } = await worker.play("Looker", "music easy");
  const looks = [await worker.look("looker"), await worker.play("LOOKER", " \n")];
  expect(looks[0]).toMatchObject({ view, turn: 1 });
  expect(looks[1]).toEqual(looks[0]);
});

test("a name that is a word of JavaScript is an ordinary name", async () => {
  expect(await worker.play("__proto__", "constructor")).toMatchObject({ turn: 1, command: null });
});

test("a terminal shows a name as typed, and an SMS as GSM-7", async () => {
  expect((await worker.play("zoe", "NAME Zoë 🎉")).text).toContain("Hello, Zoë 🎉.");
  expect((await worker.play("zoe", "repeat", { format: "sms" })).text).toContain("Hello, Zoe.");
});

describe("an idempotency key", () => {
  test("gives one move and one reply, even at the same moment", async () => {
    const send = () => worker.play("twice", "hangman hard", { key: "a" });
    const [first, second] = await Promise.all([send(), send()]);
    expect(second).toEqual(first);
    expect((await worker.look("twice")).turn).toBe(1);
  });

  test("is remembered after other moves, and after its reply is forgotten", async () => {
    const first = await worker.play("aba", "hangman hard", { key: "a" });
    await worker.play("aba", "score", { key: "b" });
    expect(await worker.play("aba", "hangman hard", { key: "a" })).toEqual(first);

    for (let key = 1; key <= 100; key++) await worker.play("aba", "score", { key: `${key}` });
    const late = await worker.play("aba", "hangman hard", { key: "a" });
    expect(late).toMatchObject({ turn: 102, view: first.view });
  });
});

describe("refusals", () => {
  const post = (body, headers = {}) => ({ method: "POST", body, headers });
  const chunked = () => ({ ...post(new Blob(["x".repeat(3_000_000)]).stream()), duplex: "half" });

  test.each([
    [400, "/play/two%20words", post("hi"), /name/],
    [400, `/play/${"x".repeat(65)}`, post("hi"), /name/],
    [400, "/play/%E0%A4", post("hi"), /name/],
    [400, "/play/refused?format=fax", post("hi"), /format/],
    [400, "/play/refused", post('{"text": ', JSON_TYPE), /JSON/],
    [400, "/play/refused", post('{"line": "hit"}', JSON_TYPE), /"text"/],
    [404, "/play", post("hi"), /\/play\//],
    [405, "/play/refused", { method: "DELETE" }, /GET or POST/],
    [413, "/play/refused", post("x".repeat(1601)), /1600 characters/],
    [413, "/play/refused", post("x".repeat(65 * 1024)), /64 KB/],
    [413, "/play/refused", chunked(), /64 KB/],
  ])("%i for %s names the cause and plays nothing", async (status, path, init, cause) => {
    const response = await worker.request(path, init);
    const sentence = await response.text();
    expect(response.status).toBe(status);
    expect(sentence).toMatch(cause);
    expect(sentence).toMatch(/^[^\n]+\.\n$/);
    expect((await worker.look("refused")).turn).toBe(0);
  });

  test("a body that never ends is refused all the same", async () => {
    const endless = request(`${worker.url}/play/refused`, { method: "POST" });
    endless.write("x".repeat(100_000));
    const [response] = await once(endless, "response");
    endless.destroy();
    expect(response.statusCode).toBe(413);
  });

  test("a line of exactly 1,600 characters is played", async () => {
    expect((await worker.play("long", "🎉".repeat(1600))).turn).toBe(1);
  });
});

test("the front page gives curl lines that work", async () => {
  const page = await (await worker.request("/")).text();
  const [, line, url] = /curl -d '([^']+)' (\S+)/.exec(page);
  expect(await (await fetch(url, { method: "POST", body: line })).text()).toContain("_ _ _ _");
});

test("/health says what each gateway lacks, and never a value", async () => {
  const settings = { USSD_TOKEN: "", TELNYX_API_KEY: "", TELNYX_PUBLIC_KEY: "" };
  const response = await (await ownWorker({ settings })).request("/health");
  const text = await response.text();
  expect(JSON.parse(text)).toMatchObject({
    version,
    gateways: {
      "/sms/twilio": "on",
      "/sms/telnyx": "off: needs TELNYX_PUBLIC_KEY, TELNYX_API_KEY",
      "/ussd/africastalking": "off: needs USSD_TOKEN",
    },
  });
  expect(text).not.toContain("for-tests");
});

test("a wrong setting is named", async () => {
  const misconfigured = await ownWorker({ settings: { SMS_SEGMENTS: "lots" } });
  const response = await misconfigured.post("/play/sam", "hi");
  expect(response.status).toBe(503);
  expect(await response.text()).toBe(
    "The setting SMS_SEGMENTS must be a whole number from 1 to 10.\n",
  );
});
