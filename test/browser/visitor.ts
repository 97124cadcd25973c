import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { sharedWorker } from "../support/worker";
import { launchChromium } from "./chromium";

export const PHONE = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };
export const PLAY = "**/play/*";

/** A Worker and a browser for a whole file. Each visit is a new player. */
export function sharedSite(settings = {}) {
  const worker = sharedWorker(() => settings);
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function visit({ before = undefined, url = worker.url, ...options } = {}) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const offences = watch(page, url);
    onTestFinished(async () => {
      await context.close();
      expect(offences).toEqual([]);
    });
    await before?.(page);
    await page.goto(url);
    return visitor(page);
  }
  return { worker, visit };
}

/** Any test fails on a script error, a breach of the security policy or an outside request. */
function watch(page, url) {
  const offences = [];
  page.on("pageerror", (error) => offences.push(error.message));
  page.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) offences.push(message.text());
  });
  page.on("request", (request) => {
    if (!request.url().startsWith(`${url}/`)) offences.push(request.url());
  });
  return offences;
}

function visitor(page) {
  const box = page.getByRole("textbox", { name: "Your line" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const settled = () =>
    page.waitForSelector("#choices[aria-disabled=false]", { state: "attached" });
  const submit = async (line) => {
    await box.fill(line);
    await box.press("Enter");
  };

  return {
    page,
    box,
    button,
    settled,
    submit,
    newest: page.locator(".telegram").last(),
    status: () => page.getByRole("status").textContent(),
    sent: () => page.locator(".tape").allTextContents(),
    choices: () => page.locator("#choices button:enabled").allTextContents(),
    focused: () =>
      page.evaluate(() => document.activeElement.id || document.activeElement.textContent),
    name: () => page.evaluate(() => localStorage.getItem("tumblewire-player")),
    say: async (...lines) => {
      await settled();
      for (const line of lines) {
        await submit(line);
        await settled();
      }
    },
    choose: async (label) => {
      await settled();
      await button(label).click();
      await settled();
    },
  };
}
