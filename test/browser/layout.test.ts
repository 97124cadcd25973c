import { expect, test } from "vitest";
import { ownWorker } from "../support/worker";
import { PHONE, PLAY, sharedSite } from "./visitor";

const PUBLIC_PHONE = "+1 555 555 0100";
const { visit } = sharedSite({ PUBLIC_PHONE });

const SCREENS = [
  [320, 568],
  [390, 760],
  [667, 320],
  [1280, 800],
];

function measure() {
  const log = document.querySelector("#transcript");
  const boxes = [document.documentElement, log, ...document.querySelectorAll("pre")];
  const room = log.getBoundingClientRect();
  const { top } = log.lastElementChild.getBoundingClientRect();
  return {
    overflowing: boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName),
    pageScrolls: document.documentElement.scrollHeight > innerHeight,
    showsStartOfReply: top >= room.top && top < room.bottom - 40,
    leavesRoomToRead: log.scrollHeight === log.clientHeight || room.height > innerHeight * 0.45,
  };
}

test.each(SCREENS)("every game, and art of 40 columns, fits %i by %i", async (width, height) => {
  const player = await visit({ ...PHONE, viewport: { width, height } });
  const expectFit = () =>
    expect
      .poll(() => player.page.evaluate(measure))
      .toEqual({
        overflowing: [],
        pageScrolls: false,
        showsStartOfReply: true,
        leavesRoomToRead: true,
      });

  for (const line of ["1", "w".repeat(200), "hangman hard", "lucky 21 easy", "music wheel hard"]) {
    await player.say(line);
    await expectFit();
  }
  const blocks = [{ kind: "figure", text: `${"#".repeat(40)}\n`.repeat(60) }];
  await player.page.route(PLAY, (route) => route.fulfill({ json: { blocks, choices: [] } }));
  await player.say("look");
  await expectFit();
});

test("a tapped letter keeps its place, and the text box is left alone", async () => {
  const player = await visit(PHONE);
  await player.choose("Hangman");
  expect(await player.focused()).not.toBe("line");
  await player.say("hangman easy");
  const before = await player.button("R").boundingBox();
  await player.button("Q").tap();
  await expect.poll(() => player.button("Q").isDisabled()).toBe(true);

  expect(await player.button("R").boundingBox()).toEqual(before);
  expect(await player.focused()).not.toBe("line");
});

test("controls are 44 pixels each way on a phone", async () => {
  const player = await visit(PHONE);
  await player.say("1");
  const sides = await player.page
    .locator("button:visible, input")
    .evaluateAll((all) => all.flatMap((one) => [one.offsetWidth, one.offsetHeight]));
  expect(sides.length).toBeGreaterThan(10);
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});

test("a keyboard keeps its place among the choices, and typing goes to the box", async () => {
  const player = await visit();
  const { keyboard } = player.page;
  await player.say("hangman easy");
  await keyboard.press("Shift+Tab");
  await keyboard.press("Shift+Tab");
  expect(await player.focused()).toBe("Y");
  await keyboard.press("Enter");
  await expect.poll(player.focused).toBe("Z");
  const outline = await player.button("Z").evaluate((key) => getComputedStyle(key).outlineStyle);
  expect(outline).toBe("solid");

  await keyboard.type("menu");
  expect(await player.box.inputValue()).toBe("menu");
});

test("a screen reader gets landmarks, a live log, and figures in words", async () => {
  const player = await visit();
  await player.say("hangman easy");
  const heard = await player.page.locator("body").ariaSnapshot();
  for (const part of ["banner", "navigation", "main", 'log "Conversation"', 'group "Choices"']) {
    expect(heard).toContain(`- ${part}`);
  }
  expect(heard).toContain("You: hangman easy");
  expect(heard).toContain("The word is: blank");
  expect(heard).not.toContain("+====");
  expect(await player.page.getByRole("log").getAttribute("aria-live")).toBe("polite");
});

const TEXT_ON_GROUND = [
  ["ink", "paper"],
  ["faint-ink", "paper"],
  ["stamp", "paper"],
  ["stamp", "counter"],
  ["tape-ink", "tape"],
  ["starlight", "sky-middle"],
  ["lamplight", "sky-middle"],
];

/** Relative luminance, as WCAG defines it. */
function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const value = Number.parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(["light", "dark"])("the %s theme has AA contrast", async (colorScheme) => {
  const { page } = await visit({ colorScheme });
  const brightness = async (name) => {
    const read = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);
    return luminance(await page.evaluate(read, name)) + 0.05;
  };
  for (const pair of TEXT_ON_GROUND) {
    const both = await Promise.all(pair.map(brightness));
    expect(Math.max(...both) / Math.min(...both), pair.join(" on ")).toBeGreaterThanOrEqual(4.5);
  }
  expect((await brightness("paper")) > 0.5).toBe(colorScheme === "light");
});

test("without JavaScript it says so", async () => {
  const { page } = await visit({ javaScriptEnabled: false });
  expect(await page.locator("main").innerText()).toContain("needs JavaScript");
});

test("with open play off, there is only the invitation", async () => {
  const { url } = await ownWorker({ settings: { OPEN_PLAY: "off", PUBLIC_PHONE } });
  const { page } = await visit({ ...PHONE, url });
  expect(await page.locator("main").innerText()).toContain("switched off");
  expect(await page.getByRole("link").getAttribute("href")).toBe("sms:+15555550100");
  expect(await page.locator("button, input").count()).toBe(0);
});
