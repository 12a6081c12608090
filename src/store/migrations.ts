type Migration = (outline: Record<string, unknown>) => Record<string, unknown>;

/**
 * The step at index 0 turns an outline of format version 1 into one of version 2, and so on. The database
 * and audit files share the steps. Add one for every change to the schema; never edit or remove one.
 */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Brings an outline up to date. What a step cannot handle comes out as it went in, and fails validation. */
export function migrated(outline: unknown, version: number, steps = MIGRATIONS): unknown {
  try {
    return steps.slice(version - 1).reduce((older, step) => step(older), outline as Record<string, unknown>);
  } catch {
    return outline;
  }
}
