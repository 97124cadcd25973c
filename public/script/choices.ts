import type { Choice } from "../../src/screen";
import { create, find } from "./dom";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const NUMBER = /^\d+$/;

const choices = find("choices", HTMLElement);

export function onChoice(choose: (choice: Choice) => void): void {
  for (const group of [choices, find("shortcuts", HTMLElement)]) {
    group.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      choose({ label: target.textContent, send: target.value });
    });
  }
}

/** The buttons are not truly disabled, which would throw away the keyboard's focus. */
export function dimChoices(isDimmed: boolean): void {
  choices.setAttribute("aria-disabled", String(isDimmed));
}

export function showChoices(offered: Choice[]): void {
  const focused = choices.querySelector<HTMLButtonElement>("button:focus");
  const layout = layoutFor(offered);
  const buttons = layout === "letters" ? alphabetKeys(offered) : offered.map(buttonFor);
  choices.className = layout;
  choices.replaceChildren(...buttons);
  if (focused) heirTo(focused, buttons).focus();
}

export function focusChoices(): void {
  (choices.querySelector<HTMLElement>("button:enabled") ?? find("transcript", HTMLElement)).focus();
}

function layoutFor(offered: Choice[]): "letters" | "numbers" | "pairs" | "words" {
  const labels = offered.map(({ label }) => label);
  if (labels.length > 0 && labels.every((label) => ALPHABET.includes(label))) return "letters";
  if (labels.filter((label) => NUMBER.test(label)).length > 9) return "numbers";
  // Four long labels would wrap as three and a straggler.
  return labels.length === 4 && labels.join("").length > 24 ? "pairs" : "words";
}

/** Used letters keep their places, so that no key moves from under a thumb. */
function alphabetKeys(offered: Choice[]): HTMLButtonElement[] {
  return ALPHABET.map((letter) => {
    const choice = offered.find(({ label }) => label === letter);
    const key = buttonFor(choice ?? { label: letter, send: "" });
    key.disabled = !choice;
    return key;
  });
}

function buttonFor({ label, send }: Choice): HTMLButtonElement {
  const button = create("button", label.length > 2 ? "word" : "", label);
  button.value = send;
  return button;
}

/** The same button, the next that works, or the first. The text box would raise a keyboard. */
function heirTo(old: HTMLButtonElement, buttons: HTMLButtonElement[]): HTMLElement {
  const place = buttons.findIndex(({ textContent }) => textContent === old.textContent);
  const inTurn = [...buttons.slice(Math.max(place, 0)), ...buttons];
  return inTurn.find(({ disabled }) => !disabled) ?? find("transcript", HTMLElement);
}
