import * as v from "valibot";
import { CountSchema } from "../count";
import { log } from "../log";
import { Row, type Rows } from "../storage/row";
import { MINUTE, SECOND } from "../time";
import type { ReturnAddress } from "./message";

const LetterSchema = v.object({
  /** The same on every try, for gateways that can refuse a second copy. */
  id: v.string(),
  key: v.string(),
  gateway: v.string(),
  fields: v.record(v.string(), v.string()),
  text: v.string(),
  tries: CountSchema,
  notBefore: v.number(),
});
export type Letter = v.InferOutput<typeof LetterSchema>;

export type Delivery =
  { result: "sent" | "opted-out" | "refused" } | { result: "try-again"; after?: number };

/** Sends a letter through its gateway. A throw counts as a reason to try again. */
export type Courier = (letter: Letter, signal: AbortSignal) => Promise<Delivery>;

const MAX_LETTERS = 100;
const MAX_TRIES = 8;
const SEND_TIMEOUT = 10 * SECOND;

/**
 * Replies waiting to be sent by REST, in order. This is the only place where a phone number is
 * stored: it is never copied to KV, and goes when its letter does.
 */
export class Outbox {
  private readonly row: Row<Letter[]>;
  private sending: Promise<void> | undefined;

  constructor(
    rows: Rows,
    private readonly courier: Courier,
    private readonly onOptedOut: (key: string) => void,
  ) {
    this.row = Row.ofSchema(rows, "outbox", v.array(LetterSchema));
  }

  isFull(): boolean {
    return this.letters().length >= MAX_LETTERS;
  }

  add(key: string, address: ReturnAddress, text: string, now: number): void {
    const letter = { id: crypto.randomUUID(), key, ...address, text, tries: 0, notBefore: now };
    this.row.set([...this.letters(), letter]);
  }

  clear(): void {
    this.row.set(undefined);
  }

  dueAt(): number | undefined {
    return this.letters()[0]?.notBefore;
  }

  /** Sends what is due. Only one run is ever under way, which keeps the order. */
  attend(): Promise<void> {
    this.sending ??= this.sendDue().finally(() => {
      this.sending = undefined;
    });
    return this.sending;
  }

  private async sendDue(): Promise<void> {
    while (true) {
      const [letter] = this.letters();
      if (!letter || letter.notBefore > Date.now()) return;
      if (letter.tries < MAX_TRIES) await this.send(letter);
      else this.replace(letter, undefined);
    }
  }

  private async send(before: Letter): Promise<void> {
    // The try is counted first, so that it is bounded even if the object dies while sending.
    const letter = { ...before, tries: before.tries + 1, notBefore: Date.now() + SEND_TIMEOUT };
    this.replace(letter, letter);
    const delivery = await this.deliver(letter);
    if (delivery.result !== "sent") {
      log("send-failed", { channel: letter.gateway, result: delivery.result, tries: letter.tries });
    }

    if (delivery.result === "opted-out") {
      this.clear();
      this.onOptedOut(letter.key);
    } else if (delivery.result === "try-again" && letter.tries < MAX_TRIES) {
      const wait = Math.max(delivery.after ?? 0, SECOND * 2 ** before.tries);
      this.replace(letter, { ...letter, notBefore: Date.now() + Math.min(wait, MINUTE) });
    } else {
      this.replace(letter, undefined);
    }
  }

  private async deliver(letter: Letter): Promise<Delivery> {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), SEND_TIMEOUT);
    try {
      return await this.courier(letter, controller.signal);
    } catch {
      return { result: "try-again" };
    } finally {
      clearTimeout(timer);
    }
  }

  private letters(): Letter[] {
    return this.row.get() ?? [];
  }

  private replace({ id }: Letter, next: Letter | undefined): void {
    const letters = this.letters().flatMap((letter) => (letter.id === id ? (next ?? []) : letter));
    this.row.set(letters.length > 0 ? letters : undefined);
  }
}
