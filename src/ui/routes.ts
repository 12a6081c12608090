// Addresses live in the hash, so that they work on any static host, under any path and from a file.

/** Screens that need nothing but their name, with their addresses. */
const PLAIN = { new: '', audits: 'audits', formats: 'formats', about: 'about' } as const;

type PlainPage = keyof typeof PLAIN;

export type Route =
  | { page: PlainPage }
  | { page: 'audit'; id: string }
  /** The documents of an audit; with `add`, and an empty box for its next version. */
  | { page: 'edit'; id: string; add?: boolean }
  | { page: 'unknown' };

export function addressOf(route: Exclude<Route, { page: 'unknown' }>): string {
  if (route.page === 'audit') return `#/audits/${route.id}`;
  if (route.page === 'edit') return `#/audits/${route.id}/${route.add ? 'add' : 'edit'}`;
  return `#/${PLAIN[route.page]}`;
}

export function routeOf(hash: string): Route {
  const path = hash.replace(/^#\/?|\/$/g, '');
  const plain = (Object.keys(PLAIN) as PlainPage[]).find((page) => PLAIN[page] === path);
  if (plain) return { page: plain };
  const [, id, action] = /^audits\/([\w-]+)(?:\/(add|edit))?$/.exec(path) ?? [];
  if (!id) return { page: 'unknown' };
  return action ? { page: 'edit', id, add: action === 'add' } : { page: 'audit', id };
}
