import Telnyx from "telnyx";
import { describe, expect, test } from "vitest";
import { GATEWAYS as SERVED } from "../../src/handlers/gateways/list";
import { addressOf } from "../../src/handlers/phone/gateway";
import { readSettings } from "../../src/settings";
import { GATEWAYS, playerOf } from "../support/gateways";
import { newNumber, send, telnyxEvent, telnyxRequest, unixTime } from "../support/requests";
import { SECRETS } from "../support/secrets";
import { sharedStandIn } from "../support/stand-in";
import { eventually, sharedWorker } from "../support/worker";

const NO_SECRETS = Object.fromEntries(GATEWAYS.map(({ secret }) => [secret, ""]));

const standIn = sharedStandIn();
const workerWith = (settings) => sharedWorker(() => ({ ...standIn.settings(), ...settings }));
const worker = workerWith({ UNSIGNED_WEBHOOKS: "allow" });
const withoutSecrets = workerWith(NO_SECRETS);
const withoutPhoneSecret = workerWith({ PHONE_SECRET: "" });
const laptop = workerWith({ ...NO_SECRETS, UNSIGNED_WEBHOOKS: "allow" });
const tunnel = workerWith({
  ...NO_SECRETS,
  UNSIGNED_WEBHOOKS: "allow",
  PUBLIC_URL: "https://a.example",
});

test("the suite covers every gateway", () => {
  const names = (gateways) => gateways.map(({ name }) => name).sort();
  expect(names(GATEWAYS)).toEqual(names(SERVED));
});

test("Telnyx's own SDK accepts the signatures made here", async () => {
  const telnyx = new Telnyx({ apiKey: "unused", publicKey: SECRETS.TELNYX_PUBLIC_KEY });
  const event = telnyxEvent({ from: newNumber(), text: "é" });
  const { body, headers } = telnyxRequest(JSON.stringify(event));
  expect(await telnyx.webhooks.unwrap(body, { headers })).toEqual(event);
});

describe.each(GATEWAYS)("$name", (gateway) => {
  const requestFor = (message, options = {}) =>
    gateway.sign(gateway.event({ text: "name Sam", ...message }), { base: worker.url, ...options });

  async function replyTo(request, from, target = worker) {
    const sentBefore = standIn.textsTo(from).length;
    const response = await send(target, request);
    const body = await response.text();
    expect(response.status, body).toBe(200);
    if (gateway.reply) return gateway.reply(body);
    await eventually(() => expect(standIn.textsTo(from).length).toBeGreaterThan(sentBefore));
    return standIn.textsTo(from).at(-1);
  }

  /** Only a player who has sent nothing is welcomed. */
  async function expectNothingPlayed(from) {
    expect(await playerOf(gateway, worker, from)("")).toContain("Welcome");
    expect(standIn.attemptsTo(from)).toEqual([]);
  }

  async function expectRefusal(statuses, makeRequest) {
    const from = newNumber();
    const response = await send(worker, makeRequest(from));
    expect(statuses).toContain(response.status);
    expect(await response.text()).toMatch(/^[^\n]+\.\n$/);
    await expectNothingPlayed(from);
  }

  test("plays an authentic message", async () => {
    const from = newNumber();
    const reply = await replyTo(requestFor({ from, text: "name <é> & +" }), from);
    const isUssd = reply.startsWith("CON ");
    expect(reply).toContain(isUssd ? "<e> & +" : "<é> & +");
  });

  test("tells the operator the address that it is called at", () => {
    const served = SERVED.find(({ name }) => name === gateway.name);
    const address = addressOf(served, worker.url, readSettings(SECRETS));
    const told = new URL(address.replaceAll("%%", "%"));
    const called = new URL(worker.url + requestFor({ from: newNumber() }).path);
    expect(told.origin + told.pathname).toBe(called.origin + called.pathname);
    expect(told.searchParams.get("token")).toBe(called.searchParams.get("token"));
  });

  test("names its secret when it refuses a wrong one", async () => {
    const response = await send(worker, requestFor({ from: newNumber() }, { forged: true }));
    expect(await response.text()).toContain(gateway.secret);
  });

  test("refuses a forged one, even where unsigned ones are allowed", () =>
    expectRefusal([401, 403], (from) => requestFor({ from }, { forged: true })));

  test("refuses one with no proof", () =>
    expectRefusal([401, 403], (from) => {
      const { path, body, headers } = requestFor({ from });
      return {
        path: path.split("?")[0],
        body,
        headers: { "Content-Type": headers["Content-Type"] },
      };
    }));

  if (gateway.signsBody) {
    test("refuses a tampered one", () =>
      expectRefusal([403], (from) => {
        const request = requestFor({ from });
        return { ...request, body: request.body.replace("Sam", "Pam") };
      }));
  }

  if (gateway.signsTime) {
    test.each([-400, 400])("refuses one signed %i seconds from now", (offset) =>
      expectRefusal([403], (from) => requestFor({ from }, { time: unixTime() + offset })),
    );

    test("refuses a signed body that is not JSON", () =>
      expectRefusal([400], () => gateway.sign('{"data":', {})));
  }

  test("refuses a malformed one", () =>
    expectRefusal([400], () => gateway.sign({ unexpected: "field" }, { base: worker.url })));

  test("refuses an oversized one", () =>
    expectRefusal([413], (from) =>
      requestFor({ from, text: "x".repeat(gateway.tooLong ?? 70_000) }),
    ));

  test("refuses another method", () =>
    expectRefusal([405], (from) => ({ ...requestFor({ from }), method: "PUT" })));

  if (gateway.statusEvent) {
    test("ignores a status event", async () => {
      const from = newNumber();
      const event = gateway.statusEvent(gateway.event({ from, text: "name Sam" }));
      expect((await send(worker, gateway.sign(event, { base: worker.url }))).status).toBe(200);
      await expectNothingPlayed(from);
    });
  }

  test("plays a duplicate once", async () => {
    const from = newNumber();
    await playerOf(gateway, worker, from)("hangman hard");
    const request = requestFor({ from, text: "z" });
    const responses = await Promise.all([send(worker, request), send(worker, request)]);
    const [first, second] = await Promise.all(responses.map((response) => response.text()));
    expect(second).toBe(first);
    expect(first).not.toContain("already");
    if (gateway.reply) return;

    await send(worker, requestFor({ from }));
    await eventually(() => expect(standIn.textsTo(from).at(-1)).toContain("Hello, Sam"));
    expect(standIn.textsTo(from)).toHaveLength(2);
  });

  test.each([
    ["its secret", withoutSecrets, gateway.secret],
    ["PHONE_SECRET", withoutPhoneSecret, "PHONE_SECRET"],
    ["its secret once PUBLIC_URL is set", tunnel, gateway.secret],
  ])("is closed without %s", async (_, closed, setting) => {
    const response = await send(closed, requestFor({ from: newNumber() }, { base: closed.url }));
    expect([response.status, await response.text()]).toEqual([
      503,
      expect.stringContaining(setting),
    ]);
  });

  test("takes anything on a laptop", async () => {
    const from = newNumber();
    expect(await replyTo(requestFor({ from }, { forged: true }), from, laptop)).toContain("Sam");
  });

  test("logs one line for a turn, with nothing private in it", async () => {
    const from = newNumber();
    const turnsLogged = () => laptop.log.filter((row) => row.includes(`"${gateway.name}"`));
    const before = turnsLogged().length;
    await replyTo(requestFor({ from, text: "name Rumpel" }), from, laptop);

    await eventually(() => expect(turnsLogged()).toHaveLength(before + 1));
    expect(JSON.parse(turnsLogged().at(-1))).toEqual({
      event: "turn",
      channel: gateway.name,
      game: "menu",
      understood: true,
      segments: /voice|ussd|telegram/.test(gateway.name) ? 0 : 1,
    });
    // The runtime's own warnings give clock times, which may hold any digits.
    const logged = [...worker.log, ...laptop.log].join("\n").replace(/Time = [\d.]+s/g, "");
    expect(logged).not.toMatch(/Rumpel|Sam|555|for-tests/);
  });
});
