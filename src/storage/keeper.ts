import { log, logError } from "../log";
import { SECOND } from "../time";
import { decodeSnapshot, type Fault, type Opened } from "./decode";
import { backedOff, dueAt, needsCopying, openRecord, type PlayerRecord } from "./record";
import { Row, type Rows } from "./row";
import { EMPTY_SNAPSHOT, type Snapshot } from "./snapshot";

/** The part of Workers KV that saves use. */
export interface SaveStore {
  get(key: string): Promise<string | null>;
  put(key: string, value: string): Promise<void>;
}

/** A player is waiting on a read, and USSD gives up after ten seconds. */
const READ_TIMEOUT = 5 * SECOND;
const WRITE_TIMEOUT = 20 * SECOND;

/** Holds one sender's save while they play, and keeps KV up to date with it. */
export class Keeper {
  private readonly row: Row<PlayerRecord | Fault>;
  private loading: Promise<Opened> | undefined;

  constructor(
    rows: Rows,
    private readonly kv: SaveStore,
    private readonly syncInterval: number,
    private readonly onLetGo: (record: PlayerRecord) => void,
  ) {
    this.row = new Row(rows, "record", openRecord);
  }

  /** The working copy, if there is one. It always outranks what `load` found. */
  held(): Opened | undefined {
    return this.row.get();
  }

  /** Reads KV. Lines that arrive together share one read, and so stay in order. */
  load(key: string): Promise<Opened> {
    this.loading ??= this.read(key).finally(() => {
      this.loading = undefined;
    });
    return this.loading;
  }

  /** Stores a changed snapshot as the next revision. */
  commit(key: string, changed: Snapshot, now: number): void {
    const snapshot = { ...changed, revision: changed.revision + 1, changedAt: now };
    const record = this.record();
    if (!record) {
      this.row.set({
        key,
        copiedRevision: changed.revision,
        notBefore: now,
        failures: 0,
        snapshot,
      });
      return;
    }
    const notBefore = needsCopying(record) ? record.notBefore : Math.max(record.notBefore, now);
    this.row.set({ ...record, notBefore, snapshot });
  }

  dueAt(): number | undefined {
    const record = this.record();
    return record && dueAt(record);
  }

  /** Copies or lets go, if either is due. Turns go on while this waits for KV. */
  async attend(): Promise<void> {
    const record = this.record();
    const triedAt = Date.now();
    if (!record || dueAt(record) > triedAt) return;
    try {
      await (needsCopying(record) ? this.copy(record) : this.letGo(record));
    } catch (error) {
      logError("kv-sync", error);
      const times = { triedAt, now: Date.now() };
      this.update((latest) => backedOff(latest, error, times, this.syncInterval));
    }
  }

  private async read(key: string): Promise<Opened> {
    try {
      const text = await within(READ_TIMEOUT, this.kv.get(key));
      return text === null ? { snapshot: EMPTY_SNAPSHOT } : decodeSnapshot(text);
    } catch (error) {
      logError("kv-load", error);
      return { fault: "unreachable", optedOut: false };
    }
  }

  private async copy({ key, snapshot }: PlayerRecord): Promise<void> {
    await within(WRITE_TIMEOUT, this.kv.put(key, JSON.stringify(snapshot)));
    this.update((latest) => ({
      ...latest,
      copiedRevision: snapshot.revision,
      notBefore: Date.now() + this.syncInterval,
      failures: 0,
    }));
  }

  private async letGo(record: PlayerRecord): Promise<void> {
    const { key, snapshot } = record;
    const text = await within(READ_TIMEOUT, this.kv.get(key));
    if (this.record()?.snapshot.revision !== snapshot.revision) return;

    if (text !== null && isCopyOf(snapshot, decodeSnapshot(text))) {
      this.row.set(undefined);
      this.onLetGo(record);
      return;
    }
    // A slow put has landed on top of a newer one. Copy again, and look again days later.
    log("kv-behind", {});
    this.commit(key, snapshot, Date.now());
  }

  private record(): PlayerRecord | undefined {
    const held = this.row.get();
    return held && "snapshot" in held ? held : undefined;
  }

  private update(change: (latest: PlayerRecord) => PlayerRecord): void {
    const latest = this.record();
    if (latest) this.row.set(change(latest));
  }
}

/** Revisions start again when a damaged save is erased, so the time must agree too. */
function isCopyOf({ revision, changedAt }: Snapshot, found: Opened): boolean {
  if ("fault" in found) return false;
  return found.snapshot.revision === revision && found.snapshot.changedAt === changedAt;
}

/** KV calls take no abort signal. The timer is cleared, as it would keep the object awake. */
function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("KV did not answer in time.")), milliseconds);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
