import { MINUTE, SECOND } from "../../src/time";

const RETRIES = 6;

/** An object's one alarm: at least once, never two at a time, retried a few times if it fails. */
export function newAlarm({ clock, chance, strikes }, handler) {
  let timer;
  let isWaitingItsTurn = false;

  const alarm = {
    isRunning: false,
    isSet: () => timer !== undefined || isWaitingItsTurn || alarm.isRunning,
    set(time) {
      clock.cancel(timer);
      timer = undefined;
      isWaitingItsTurn = false;
      if (time === null) return;
      const lateness = strikes(0.1, "late alarms") ? chance.between(SECOND, MINUTE) : 1;
      timer = clock.after(Math.max(time - clock.now, 0) + lateness, () => fire(0));
    },
  };

  function fire(retries) {
    timer = undefined;
    isWaitingItsTurn = alarm.isRunning;
    if (!alarm.isRunning) run(retries);
  }

  async function run(retries) {
    alarm.isRunning = true;
    const succeeded = await handler();
    alarm.isRunning = false;
    if (isWaitingItsTurn) fire(0);
    else if (succeeded && strikes(0.05, "alarms run twice")) run(0);
    else if (!succeeded && timer === undefined && retries < RETRIES) {
      timer = clock.after(2 * SECOND * 2 ** retries, () => fire(retries + 1));
    }
  }

  return alarm;
}
