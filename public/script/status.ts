import { focusChoices } from "./choices";
import { find } from "./dom";

const status = find("status", HTMLElement);
const retryButton = find("retry", HTMLElement);

export function showStatus(sentence: string, { offerRetry = false } = {}): void {
  // Setting the same words again would have them announced again.
  if (status.textContent !== sentence) status.textContent = sentence;
  if (!offerRetry && document.activeElement === retryButton) focusChoices();
  retryButton.hidden = !offerRetry;
}

export function onRetry(retry: () => void): void {
  retryButton.addEventListener("click", retry);
}
