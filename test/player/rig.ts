import { newChance } from "../simulation/chance";
import { newClock } from "../simulation/clock";
import { loadSubject } from "../simulation/subject";

const subject = await loadSubject();

const KEY = "phone:sam";
export const NUMBER = "+15555550100";
export const TEXT = { channel: "text", format: "sms" };
export const CALL = { channel: "call", format: "speech" };
export const BY_REST = { ...TEXT, returnAddress: { gateway: "any", fields: { to: NUMBER } } };

/** One real `Player` on a virtual clock, in a world that goes wrong only when a test says so. */
export function newRig(settings = {}) {
  const clock = newClock();
  const { Player, lineup, readSettings } = subject(clock, newChance(1));
  const rows = new Map();
  let alarm;
  let player;

  const rig = {
    clock,
    rows,
    lineup: { ...lineup },
    kv: newKv(clock),
    letters: [],
    delivery: { result: "sent" },
    saved: () => JSON.parse(rig.kv.value),
    send: (text, more = {}) => {
      const input = { kind: "words", text };
      return player.receive({ key: KEY, channel: "open", format: "terminal", input, ...more });
    },
    restart() {
      const surroundings = { storage, saves: rig.kv, lineup: rig.lineup, courier };
      player = new Player({ ...surroundings, settings: readSettings(settings) });
    },
  };

  const storage = {
    kv: { get: rows.get.bind(rows), put: rows.set.bind(rows), delete: rows.delete.bind(rows) },
    async setAlarm(time) {
      clock.cancel(alarm);
      alarm = clock.after(time - clock.now, () => player.alarm());
    },
    deleteAll: async () => rows.clear(),
  };

  async function courier(letter) {
    rig.letters.push(letter);
    return rig.delivery;
  }

  rig.restart();
  return rig;
}

function newKv(clock) {
  const kv = {
    value: null,
    /** The message of the error that every call throws. */
    trouble: undefined,
    putTime: 0,
    putsAt: [],
    async get() {
      if (kv.trouble) throw new Error(kv.trouble);
      return kv.value;
    },
    async put(_key, value) {
      const { trouble } = kv;
      kv.putsAt.push(clock.now);
      await clock.sleep(kv.putTime);
      if (trouble) throw new Error(trouble);
      kv.value = value;
    },
  };
  return kv;
}
