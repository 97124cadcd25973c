import { find } from "./dom";
import { recall, remember } from "./history";

const HISTORY_STEPS = new Map([
  ["ArrowUp", -1],
  ["ArrowDown", 1],
]);

const box = find("line", HTMLInputElement);

/** `send` says whether it took the line. One that it did not take stays in the box. */
export function onLine(send: (line: string) => boolean): void {
  find("composer", HTMLElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const line = box.value.trim();
    if (line === "" || !send(line)) return;
    remember(line);
    box.value = "";
  });
  box.addEventListener("keydown", browseHistory);
  addEventListener("keydown", typeFromAnywhere);
  // Tapping Send must not put away the keyboard of someone who is typing.
  find("send", HTMLElement).addEventListener("mousedown", (event) => event.preventDefault());
  if (matchMedia("(pointer: fine)").matches) box.focus();
}

/** Returns a line that went unanswered, unless another has been begun. */
export function giveBack(line: string): void {
  box.value ||= line;
}

export function takeBack(line: string): void {
  if (box.value === line) box.value = "";
}

function browseHistory(event: KeyboardEvent): void {
  const step = HISTORY_STEPS.get(event.key);
  if (!step || event.isComposing) return;
  event.preventDefault();
  box.value = recall(step, box.value);
}

function typeFromAnywhere({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (/^\S$/.test(key) && !ctrlKey && !metaKey && !altKey) box.focus();
}
