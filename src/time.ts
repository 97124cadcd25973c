export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Days since 1970 in UTC, which is when Cloudflare's quotas and ours start again. */
export function dayNumber(time: number): number {
  return Math.floor(time / DAY);
}

export function nextMidnight(time: number): number {
  return (dayNumber(time) + 1) * DAY;
}
