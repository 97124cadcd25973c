import { SegmentedMessage } from "sms-segments-calculator";
import twilio from "twilio";
import { describe, expect, test } from "vitest";
import { readTwiml, ring, texter } from "../support/phones";
import {
  newNumber,
  send,
  twilioRequest,
  twilioTextFields,
  webhookRequest,
} from "../support/requests";
import { SECRETS } from "../support/secrets";
import { readScreen } from "../support/tactics";
import { ownWorker, sharedWorker } from "../support/worker";

const worker = sharedWorker();
const TOKEN = SECRETS.TWILIO_AUTH_TOKEN;

async function inMidRound(from = newNumber()) {
  const text = texter(worker, from);
  await text("hangman hard");
  const round = readScreen(await text("e"));
  const isUnchanged = async () => expect(readScreen(await text("score"))).toEqual(round);
  return { from, text, round, isUnchanged };
}

describe("Twilio's signature", () => {
  const fields = () => twilioTextFields({ from: newNumber(), text: "name a & é+" });
  const replyTo = async (request) =>
    (await readTwiml(await send(worker, request))).children[0].text;

  test("covers a query, an empty field and encoded text", async () => {
    const request = twilioRequest(worker.url, "/sms/twilio?a=b%20c&d=it's", fields());
    expect(await replyTo(request)).toContain("Hello, a & é+.");
  });

  test("covers repeated fields and names in lower case", async () => {
    const given = { ...fields(), msg: "x", MediaUrl: ["b", "a", "a"] };
    const body = new URLSearchParams(
      Object.entries(given).flatMap(([name, values]) =>
        [values].flat().map((value) => [name, value]),
      ),
    );
    const request = { ...twilioRequest(worker.url, "/sms/twilio", given), body: String(body) };
    expect(await replyTo(request)).toContain("Hello");
  });

  test("covers a GET", async () => {
    const { path, headers } = twilioRequest(
      worker.url,
      `/sms/twilio?${new URLSearchParams(fields())}`,
      {},
    );
    expect(await replyTo({ path, headers, method: "GET" })).toContain("Hello, a & é+.");
  });

  test("may be SHA-256", async () => {
    const given = fields();
    const request = twilioRequest(worker.url, "/sms/twilio", given);
    const url = `${worker.url}/sms/twilio`;
    request.headers["X-Twilio-Signature"] = twilio.getExpectedTwilioSignature(
      TOKEN,
      url,
      given,
      "HMAC_SHA256",
    );
    request.headers["X-Twilio-Webhooks-Signature-Settings"] = "key=K1,algorithm=HMAC_SHA256";
    expect(await replyTo(request)).toContain("Hello");
  });

  test("by a shared key, if wrong, is not blamed on the Auth Token", async () => {
    const keyed = await ownWorker({ settings: { TWILIO_SIGNING_KEY: "shared" } });
    const answerTo = async (target, key) => {
      const request = twilioRequest(target.url, "/sms/twilio", fields(), key);
      request.headers["X-Twilio-Webhooks-Signature-Settings"] = "key=K1,algorithm=HMAC_SHA1";
      return (await send(target, request)).text();
    };
    expect(await answerTo(keyed, "shared")).toContain("Hello");
    for (const refusal of [await answerTo(keyed, "other"), await answerTo(worker, "shared")]) {
      expect(refusal).toContain("TWILIO_SIGNING_KEY");
      expect(refusal).not.toContain("TWILIO_AUTH_TOKEN");
    }
  });

  test("is of PUBLIC_URL, with or without its port, when that is set", async () => {
    const proxied = await ownWorker({ settings: { PUBLIC_URL: "https://town.example/game/" } });
    const statusFor = async (base) =>
      (await send(proxied, twilioRequest(base, "/sms/twilio", fields()))).status;
    expect(await statusFor("https://town.example/game")).toBe(200);
    expect(await statusFor("https://town.example:443/game")).toBe(200);
    expect(await statusFor(proxied.url)).toBe(403);
  });
});

test("the first text says how to opt out, and so does HELP", async () => {
  const text = texter(worker);
  expect(await text("hi")).toContain("STOP");
  expect(await text("hangman easy")).not.toContain("STOP");
  expect(await text("Help")).toMatch(/STOP.*Guess a letter/s);
});

test("?format=sms gives exactly what a phone gets", async () => {
  const text = texter(worker);
  for (const line of ["hi", "rules", "1", "look"]) {
    expect((await worker.play("preview", line, { format: "sms" })).text).toBe(await text(line));
  }
});

test("a name stays text in XML", async () => {
  expect(await texter(worker)('NAME <b>A\u0001 & "B"')).toContain('Hello, <b>A & "B".');
});

test("one number is one player however it is written", async () => {
  const { round } = await inMidRound("+15555550100");
  for (const from of ["+1 (555) 555-0100", "15555550100", " 15555550100"]) {
    expect(readScreen(await texter(worker, from)("score"))).toEqual(round);
  }
  const body = JSON.stringify({ from: 15555550100, text: "score" });
  expect(readScreen(await (await send(worker, webhookRequest(body))).text())).toEqual(round);
});

test("a picture with no caption gets the current screen", async () => {
  const { text, round } = await inMidRound();
  expect(readScreen(await text("", { NumMedia: "1" }))).toEqual(round);
});

test("the same line with a new id is a new move", async () => {
  const { text } = await inMidRound();
  expect(await text("e")).toContain("already");
});

test("a line that is too long gets a short text and is not played", async () => {
  const { text, isUnchanged } = await inMidRound();
  expect(await text(`a${" ".repeat(1600)}`)).toContain("1600 characters");
  await isUnchanged();
});

test.each([
  "Liked “No E.\nGuess a letter.”",
  'Laughed at "Clem"',
  "Emphasised an image",
  "Reacted 😂 to “No E.”",
  "Removed a question mark from “No E.”",
  "Le encanta “No E.”",
  "A aimé « No E. »",
  "Tykkäsi viestistä “No E.\nGuess a letter.”",
  "\u200A\u200B👍\u200B a “\u200ANo E.\u200A”\u200A",
  "❤️ to “No E.”",
  "„Taken: lantern.“ ein Herz hinzugefügt",
  "“No E.\nGuess a letter.” mesajını beğendi",
  "I’m driving with Focus turned on. I’ll see your message when I get where I’m going.",
  "I'm driving and will see your message later",
  "(I’m not receiving notifications. If this is urgent, reply “urgent”.)",
  "Driving, can't text. Sent from MY ALTIMA",
])("%j is no move and gets no reply", async (reaction) => {
  const { text, isUnchanged } = await inMidRound();
  expect(await text(reaction)).toBeNull();
  await isUnchanged();
});

test.each([
  "loved it",
  "say “open sesame”",
  'ask mabel about "driving"',
  "hit\n\nSent from my phone",
])("%j is from a person", async (line) => {
  expect(await texter(worker)(line)).toContain("Welcome");
});

test.each(["22395", "BANK", "anonymous"])("the sender %s is never answered", async (from) => {
  expect(await texter(worker, from)("hi")).toBeNull();
});

describe("opting out", () => {
  const WORDS = ["STOP", "quit", "End", "cancel", "StopAll", "unsubscribe", "REVOKE", "optout"];

  test.each(WORDS)("%s brings silence, and START the same round", async (word) => {
    const { text, round } = await inMidRound();
    expect([await text(word), await text("a"), await text("HELP")]).toEqual([null, null, null]);
    expect(readScreen(await text("START"))).toEqual(round);
  });

  test.each([
    ["Quit.", newNumber()],
    ["Please stop texting me", newNumber()],
    ["quit", `whatsapp:${newNumber()}`],
  ])("%j from %s is confirmed once, as Twilio has not", async (line, from) => {
    const { text } = await inMidRound(from);
    expect(await text(line)).toMatch(/opted out.*START/);
    expect([await text(line), await text("a")]).toEqual([null, null]);
  });

  test("is confirmed on /webhook", async () => {
    const body = JSON.stringify({ from: newNumber(), text: "stop" });
    expect(await (await send(worker, webhookRequest(body))).text()).toMatch(/opted out.*START/);
  });

  test("YES opts in without being played, and otherwise means Y", async () => {
    const text = texter(worker);
    await text("music easy");
    await text("give up");
    await text("stop");
    expect(readScreen(await text("YES"))).toBeUndefined();
    expect(readScreen(await text("YES", { OptOutType: "START" })).game).toBe("music-wheel");
  });

  test("where Twilio has answered the keyword itself, only START gets a screen", async () => {
    const { text, round } = await inMidRound();
    expect(await text("aide", { OptOutType: "HELP" })).toBeNull();
    expect([await text("arret", { OptOutType: "STOP" }), await text("a")]).toEqual([null, null]);
    expect(readScreen(await text("start", { OptOutType: "START" }))).toEqual(round);
  });

  test("a redelivered STOP does not undo a later START", async () => {
    const { text, isUnchanged } = await inMidRound();
    await text("stop", { id: "once" });
    await text("start");
    await text("stop", { id: "once" });
    await isUnchanged();
  });

  test("silences /webhook but not calls, and outlives FORGET ME", async () => {
    const { from, text, round } = await inMidRound();
    await text("stop");
    const response = await send(worker, webhookRequest(JSON.stringify({ from, text: "a" })));
    expect([response.status, await response.text()]).toEqual([200, ""]);

    const call = await ring(worker, from);
    expect(readScreen(call.heard.text)).toEqual(round);
    await call.say("Forget me.");
    expect((await call.say("Erase.")).text).toContain("Erased.");
    expect(await text("hi")).toBeNull();
  });
});

describe("paging", () => {
  const oneSegment = sharedWorker(() => ({ SMS_SEGMENTS: "1" }));

  async function onFirstPage() {
    const from = newNumber();
    const text = texter(oneSegment, from);
    await text("hangman easy");
    return { from, text, firstPage: await text("help") };
  }

  test("MORE goes on and REPEAT stays, until the prompt", async () => {
    const { text, firstPage } = await onFirstPage();
    const pages = [firstPage];
    expect(firstPage).toMatch(/\.\nSend MORE$/);
    expect(await text("repeat")).toBe(firstPage);
    while (pages.at(-1).endsWith("MORE")) pages.push(await text("More."));
    expect(new Set(pages).size).toBe(pages.length);
    expect(pages.at(-1)).toMatch(/letter/);
    for (const page of pages) expect(new SegmentedMessage(page).segmentsCount).toBe(1);
  });

  test("GO ON turns the page, even with a remark beside it", async () => {
    const { text, firstPage } = await onFirstPage();
    const secondPage = await text("more");
    expect(await text("help")).toBe(firstPage);
    expect(await text("go on, im listening")).toBe(secondPage);
  });

  test("any other line is played, and drops the pages", async () => {
    const { text } = await onFirstPage();
    const round = readScreen(await text("e"));
    expect(round.view.board + round.view.misses).toContain("E");
    expect(readScreen(await text("more"))).toEqual(round);
  });

  test("another channel starts the screen again", async () => {
    const { from } = await onFirstPage();
    const call = await ring(oneSegment, from);
    await call.say("rules");
    expect(await texter(oneSegment, from)("more")).toMatch(/^Guess a letter or the word/);
  });
});
