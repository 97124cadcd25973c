export type Migration = (older: Record<string, unknown>) => Record<string, unknown>;

/**
 * The first entry takes a snapshot of format 1 to format 2, and so on. Add one for any change
 * that the schemas would not accept from an older snapshot, and add fixtures of the new format.
 */
const MIGRATIONS: Migration[] = [];

export const FORMAT = MIGRATIONS.length + 1;

/** Brings a snapshot up to date, one format at a time. */
export function migrate(
  snapshot: Record<string, unknown> & { format: number },
  migrations: Migration[] = MIGRATIONS,
): Record<string, unknown> {
  return migrations
    .slice(snapshot.format - 1)
    .reduce<Record<string, unknown>>(
      (older, step, index) => ({ ...step(older), format: snapshot.format + index + 1 }),
      snapshot,
    );
}
