import type { Cause, Change } from '../change.ts';
import type { Node } from '../tree.ts';

export function attribute(changes: readonly Change[], cause: Cause): void {
  for (const change of changes) change.cause = cause;
}

export const subjectOf = (change: Change): Node => change.original[0] ?? change.version[0]!;

/** The changes that have no cause yet, by a key, in groups of at least `least`. */
export function groupsOf(
  changes: readonly Change[],
  keyOf: (change: Change) => unknown,
  least: number,
): Change[][] {
  const groups = new Map<unknown, Change[]>();
  for (const change of changes) {
    const key = change.cause ? undefined : keyOf(change);
    if (key !== undefined && !groups.get(key)?.push(change)) groups.set(key, [change]);
  }
  return [...groups.values()].filter((group) => group.length >= least);
}
