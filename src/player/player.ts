import type { Lineup } from "../engine/lineup";
import { newSave, type Save } from "../engine/save";
import type { Settings } from "../settings";
import type { Fault, Opened } from "../storage/decode";
import { Keeper, type SaveStore } from "../storage/keeper";
import type { PlayerRecord } from "../storage/record";
import { Row, type Rows } from "../storage/row";
import { EMPTY_SNAPSHOT, type Snapshot } from "../storage/snapshot";
import { MINUTE, SECOND } from "../time";
import { answer, answerErased } from "./answer";
import { type Message, type Outcome, textOf } from "./message";
import { type Courier, Outbox } from "./outbox";
import type { Occasion } from "./play";
import { answerWithoutSave, grant, noWishes, postponed, type Wishes, WishesSchema } from "./wishes";

/** What a player needs from the Durable Object that it lives in. */
export interface ObjectStorage {
  kv: Rows;
  setAlarm(time: number): Promise<void>;
  deleteAll(): Promise<void>;
}

export interface Surroundings {
  storage: ObjectStorage;
  saves: SaveStore;
  lineup: Lineup;
  settings: Settings;
  courier: Courier;
}

/** Alarms can run a minute late. One later than this is taken to be lost, and is set again. */
const ALARM_GRACE = 2 * MINUTE;

/** One sender: takes their messages one at a time, and does what is due in between. */
export class Player {
  private readonly keeper: Keeper;
  private readonly outbox: Outbox;
  private readonly wishes: Row<Wishes>;

  constructor(private readonly surroundings: Surroundings) {
    const { storage, saves, settings, courier } = surroundings;
    const interval = settings.KV_SYNC_SECONDS * SECOND;
    this.keeper = new Keeper(storage.kv, saves, interval, (record) => this.keepOptOut(record));
    this.outbox = new Outbox(storage.kv, courier, (key) => this.wishToOptOut(key));
    this.wishes = Row.ofSchema(storage.kv, "wishes", WishesSchema);
  }

  async receive(message: Message): Promise<Outcome> {
    const loaded = this.keeper.held() ?? (await this.keeper.load(message.key));
    // Another message may have been played during that wait. From here on nothing may await.
    const opened = this.orErased(this.keeper.held() ?? loaded);

    const { lineup, settings } = this.surroundings;
    const occasion = { message, lineup, settings, now: Date.now(), seed: randomSeed };
    const alarmBefore = this.nextAlarm();
    const outcome =
      "fault" in opened ? this.withoutSave(opened, occasion) : this.withSave(opened, occasion);
    if (message.returnAddress && outcome.kind !== "silence") {
      this.outbox.add(message.key, message.returnAddress, textOf(outcome), occasion.now);
    }
    this.moveAlarm(alarmBefore);
    return outcome;
  }

  /** Sends waiting replies now, rather than when the alarm gets round to it. */
  async sendReplies(): Promise<void> {
    await this.outbox.attend();
    this.moveAlarm(undefined);
  }

  async alarm(): Promise<void> {
    await Promise.all([this.outbox.attend(), this.attendToSave()]);
    this.moveAlarm(undefined);
    const isEmpty = !this.keeper.held() && !this.wishes.get() && this.nextAlarm() === undefined;
    // An empty database still takes up room.
    if (isEmpty) await this.surroundings.storage.deleteAll();
  }

  private withSave({ snapshot: stored }: { snapshot: Snapshot }, occasion: Occasion): Outcome {
    const wishes = this.wishes.get();
    const before = wishes ? grant(wishes, stored, blankSave) : stored;
    const { snapshot, outcome } = answer(before, occasion);
    const optsOut = snapshot.optedOut && !before.optedOut;
    if (optsOut) this.outbox.clear();
    else this.needRoomFor(outcome, occasion);
    if (snapshot !== stored) this.commit(occasion.message.key, snapshot);
    return outcome;
  }

  private withoutSave(fault: Fault, occasion: Occasion): Outcome {
    const { key } = occasion.message;
    const before = this.wishes.get() ?? noWishes(key);
    const { wishes, outcome } = answerWithoutSave(before, fault, occasion);
    this.needRoomFor(outcome, occasion);
    if (wishes.optedOut) this.outbox.clear();

    if (wishes.erase && fault.fault !== "unreachable") {
      const afresh = answerErased(grant(wishes, blankInPlaceOf(fault), blankSave), occasion);
      this.commit(key, afresh.snapshot);
      return afresh.outcome;
    }
    if (wishes !== before) this.wishes.set(postponed(wishes, fault, occasion.now));
    return outcome;
  }

  /** A line whose answer could not be sent is left for the gateway to deliver again. */
  private needRoomFor(outcome: Outcome, { message }: Occasion): void {
    const needsRoom = message.returnAddress && outcome.kind !== "silence";
    if (needsRoom && this.outbox.isFull()) throw new Error("The outbox is full.");
  }

  /** A save that is to be erased need not be readable. */
  private orErased(opened: Opened): Opened {
    if ("snapshot" in opened || opened.fault === "unreachable") return opened;
    return this.wishes.get()?.erase ? { snapshot: blankInPlaceOf(opened) } : opened;
  }

  private async attendToSave(): Promise<void> {
    const { key, retryAt = null } = this.wishes.get() ?? {};
    if (key !== undefined && retryAt !== null && retryAt <= Date.now()) {
      const loaded = this.keeper.held() ?? (await this.keeper.load(key));
      this.grantWishes(this.orErased(this.keeper.held() ?? loaded));
    }
    await this.keeper.attend();
  }

  private grantWishes(opened: Opened): void {
    const wishes = this.wishes.get();
    if (!wishes) return;
    if ("fault" in opened) this.wishes.set(postponed(wishes, opened, Date.now()));
    else this.commit(wishes.key, grant(wishes, opened.snapshot, blankSave));
  }

  /** KV may be down when this sender next texts, and they must get no answer even then. */
  private keepOptOut({ key, snapshot: { optedOut, save } }: PlayerRecord): void {
    const askedToErase = save?.askedToErase ?? false;
    if (optedOut) this.wishes.set({ ...noWishes(key), optedOut, askedToErase });
  }

  private wishToOptOut(key: string): void {
    const wishes = this.wishes.get() ?? noWishes(key);
    this.wishes.set({ ...wishes, optedOut: true, retryAt: Date.now() });
  }

  /** Stores a snapshot in which any wishes have been granted. */
  private commit(key: string, snapshot: Snapshot): void {
    this.keeper.commit(key, snapshot, Date.now());
    this.wishes.set(undefined);
  }

  /** Follows from what is stored alone, so it is the same after a restart. */
  private nextAlarm(): number | undefined {
    const times = [this.keeper.dueAt(), this.outbox.dueAt(), this.wishes.get()?.retryAt];
    const due = times.filter((time) => typeof time === "number");
    return due.length > 0 ? Math.min(...due) : undefined;
  }

  /** Setting an alarm is billed as a row written, so one that has not moved is left alone. */
  private moveAlarm(alreadySet: number | undefined): void {
    const next = this.nextAlarm();
    const now = Date.now();
    if (next === undefined || (next === alreadySet && next > now - ALARM_GRACE)) return;
    void this.surroundings.storage.setAlarm(Math.max(next, now));
  }
}

function blankInPlaceOf({ optedOut }: Fault): Snapshot {
  return { ...EMPTY_SNAPSHOT, optedOut };
}

function blankSave(): Save {
  return newSave(randomSeed(), Date.now());
}

function randomSeed(): number[] {
  return [...crypto.getRandomValues(new Int32Array(4))];
}
