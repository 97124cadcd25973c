/**
 * Writes one line of JSON. Callers pass only fixed words and counts: never a number, a name,
 * a secret, a player's text, or an error's message, which may quote any of them.
 */
export function log(event: string, fields: Record<string, string | number | boolean | null>): void {
  console.log(JSON.stringify({ event, ...fields }));
}

/** Says what kind of error it was, and where it was thrown. */
export function logError(during: string, error: unknown): void {
  if (!(error instanceof Error)) {
    log("error", { during });
    return;
  }
  const frames = error.stack?.replace(error.message, "").match(/^ +at .*/m);
  log("error", { during, name: error.name, at: frames?.[0].trim() ?? null });
}
