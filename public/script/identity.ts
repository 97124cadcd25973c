const STORAGE_KEY = "tumblewire-player";
const NAME = /^web-[0-9a-f]{32}$/;

/** 128 random bits. `crypto.randomUUID` is missing from pages served over plain http. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Whoever knows a name can play its game, so this one cannot be guessed. */
export function playerName(): string {
  const fresh = `web-${randomId()}`;
  try {
    const kept = localStorage.getItem(STORAGE_KEY);
    if (kept && NAME.test(kept)) return kept;
    localStorage.setItem(STORAGE_KEY, fresh);
  } catch {
    // Where storage is forbidden, a game lasts as long as the page.
  }
  return fresh;
}
