import { DurableObject } from "cloudflare:workers";
import * as v from "valibot";
import { settingsOf } from "../settings";
import { Row } from "../storage/row";
import { dayNumber } from "../time";
import type { BudgetState } from "./message";

const SpendingSchema = v.object({ day: v.number(), segments: v.number() });

/** The last of the budget is kept for telling players that the rest has gone. */
const SHARE_FOR_NOTICES = 0.02;

export interface Reservation {
  state: BudgetState;
  day: number;
  segments: number;
}

/**
 * The whole deployment's segments for the day. A reply's most is reserved before it is written
 * and the rest handed back after, so that a burst of senders cannot overspend.
 */
export class BudgetObject extends DurableObject {
  private readonly row = Row.ofSchema(this.ctx.storage.kv, "spending", SpendingSchema);

  reserve(wanted: number): Reservation {
    const budget = settingsOf(this.env).DAILY_SEGMENT_BUDGET;
    const day = dayNumber(Date.now());
    const left = budget - this.spentOn(day);
    if (left < 1) return { state: "spent", day, segments: 0 };

    const isOpen = left - wanted >= Math.floor(budget * SHARE_FOR_NOTICES);
    const segments = isOpen ? wanted : 1;
    this.add(day, segments);
    return { state: isOpen ? "open" : "closing", day, segments };
  }

  /** Counts segments, or with a negative number hands them back. A past day is let be. */
  add(day: number, segments: number): void {
    if (day !== dayNumber(Date.now())) return;
    this.row.set({ day, segments: this.spentOn(day) + segments });
  }

  private spentOn(day: number): number {
    const spending = this.row.get();
    return spending?.day === day ? spending.segments : 0;
  }
}
