/** An error that the simulation caused on purpose. */
export class Injected extends Error {}

/**
 * The storage of one life of a Durable Object. Writes made together reach the disk together
 * or not at all, and nothing leaves the object until they have.
 */
export function newInstance({ clock, strikes }, disk, onFailure) {
  const rows = new Map(disk.rows);
  let batch;

  const instance = {
    isAlive: true,
    rows,
    storage: {
      kv: {
        get: (name) => ifAlive(() => rows.get(name)),
        put: (name, text) => write(() => rows.set(name, text)),
        delete: (name) => write(() => rows.delete(name)),
      },
      setAlarm: (time) => setAlarm(time),
      deleteAll() {
        write(() => rows.clear());
        return setAlarm(null);
      },
    },
    /** The output gate. It never opens if the writes before it are lost. */
    whenDurable(proceed) {
      if (batch) batch.waiting.push(proceed);
      else proceed();
    },
  };

  function ifAlive(access) {
    if (!instance.isAlive) throw new Injected("Durable Object reset.");
    return access();
  }

  function write(change) {
    ifAlive(change);
    if (batch) return;
    batch = { alarm: undefined, waiting: [] };
    clock.after(0, flush);
  }

  function setAlarm(time) {
    write(() => {});
    batch.alarm = time;
    return Promise.resolve();
  }

  function flush() {
    if (!instance.isAlive) return;
    if (strikes(0.004, "storage failures")) return onFailure();
    const { alarm, waiting } = batch;
    batch = undefined;
    disk.rows = new Map(rows);
    if (alarm !== undefined) disk.setAlarm(alarm);
    for (const proceed of waiting) proceed();
  }

  return instance;
}
