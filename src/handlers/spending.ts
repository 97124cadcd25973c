import { logError } from "../log";
import type { BudgetObject, Reservation } from "../player/budget";
import { dayNumber } from "../time";
import type { AppContext } from "./http";

function budgetOf(c: AppContext): DurableObjectStub<BudgetObject> {
  return c.env.BUDGET.getByName("deployment");
}

function nothingReserved(state: Reservation["state"]): Reservation {
  return { state, day: dayNumber(Date.now()), segments: 0 };
}

export async function reserve(c: AppContext, segments: number): Promise<Reservation> {
  if (!c.var.settings.RATE_LIMITS) return nothingReserved("open");
  try {
    return await budgetOf(c).reserve(segments);
  } catch (error) {
    logError("budget", error);
    return nothingReserved("unknown");
  }
}

/** Squares a reservation with what was really spent, without holding up the reply. */
export function spend(c: AppContext, segments: number, reserved = nothingReserved("open")): void {
  if (!c.var.settings.RATE_LIMITS || segments === reserved.segments) return;
  const adding = budgetOf(c).add(reserved.day, segments - reserved.segments);
  c.executionCtx.waitUntil(adding.catch((error) => logError("budget", error)));
}
