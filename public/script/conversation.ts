import { dimChoices, showChoices } from "./choices";
import { giveBack, takeBack } from "./composer";
import { randomId } from "./identity";
import { offerNotes } from "./sound";
import { showStatus } from "./status";
import { showReply, showSent } from "./transcript";
import { deliver, type Failure, type Reply } from "./wire";

interface Outgoing {
  text: string;
  key: string;
  wasTyped: boolean;
  /** Its place in the transcript. A mere look at the screen has none. */
  entry?: HTMLElement;
}

const OFFLINE = "You are offline. The game goes on when you are back.";

let isBusy = false;
/** It may or may not have been played, so it is only ever sent again under its own key. */
let unanswered: Outgoing | undefined;

export function look(): void {
  void exchange({ text: "", key: randomId(), wasTyped: false });
}

/** False while an earlier line is under way. A button gives its label, to be shown instead. */
export function say(text: string, label?: string): boolean {
  if (isBusy) return false;
  if (unanswered?.text.toLowerCase() === text.toLowerCase()) {
    retry();
  } else {
    const entry = showSent(label ?? text);
    void exchange({ text, key: randomId(), wasTyped: label === undefined, entry });
  }
  return true;
}

export function retry(): void {
  if (!unanswered) return;
  takeBack(unanswered.text);
  void exchange(unanswered);
}

export function followConnection(): void {
  addEventListener("offline", () => showStatus(OFFLINE));
  addEventListener("online", () => {
    showStatus("");
    retry();
  });
}

async function exchange(outgoing: Outgoing): Promise<void> {
  unanswered = undefined;
  setBusy(true);
  showStatus("");
  outgoing.entry?.classList.remove("unanswered");

  const sayRetrying = (): void => showStatus("No answer yet. Trying again.");
  const delivery = await deliver(outgoing.text, outgoing.key, sayRetrying);
  if (delivery.kind === "answered") await present(delivery.reply);
  else report(delivery, outgoing);
  setBusy(false);
}

async function present(reply: Reply): Promise<void> {
  showStatus("");
  await showReply(reply);
  showChoices(reply.choices);
  offerNotes(reply.view);
}

function report({ kind, reason }: Failure, outgoing: Outgoing): void {
  const offerRetry = kind !== "refused";
  if (offerRetry) unanswered = outgoing;
  if (outgoing.wasTyped) giveBack(outgoing.text);
  outgoing.entry?.classList.add("unanswered");
  showStatus(kind === "lost" && !navigator.onLine ? OFFLINE : reason, { offerRetry });
}

function setBusy(busy: boolean): void {
  isBusy = busy;
  dimChoices(busy);
}
