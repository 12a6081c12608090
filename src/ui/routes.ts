// Addresses live in the hash, so that they work on any static host, under any path and from a file.

/** The screens that the header links to, in its order. */
export const PAGES = [
  { page: 'new', path: '', title: 'New check' },
  { page: 'audits', path: 'audits', title: 'My audits' },
  { page: 'relay', path: 'test', title: 'Test my AI' },
  { page: 'formats', path: 'formats', title: 'Formats' },
  { page: 'about', path: 'about', title: 'About' },
] as const;

const entryOf = (route: Route) => PAGES.find(({ page }) => page === route.page);

const RELAY_VIEWS = ['compare', 'benchmark'] as const;

export type RelayView = (typeof RELAY_VIEWS)[number];

export type Route =
  | { page: (typeof PAGES)[number]['page']; view?: RelayView }
  | { page: 'audit'; id: string }
  /** The next step of an audit that is a round-trip test. */
  | { page: 'run'; id: string }
  /** The documents of an audit; with `add`, and an empty box for its next version. */
  | { page: 'edit'; id: string; add?: boolean }
  | { page: 'unknown' };

export function addressOf(route: Exclude<Route, { page: 'unknown' }>): string {
  if (route.page === 'audit') return `#/audits/${route.id}`;
  if (route.page === 'edit') return `#/audits/${route.id}/${route.add ? 'add' : 'edit'}`;
  if (route.page === 'run') return `#/audits/${route.id}/run`;
  return `#/${entryOf(route)!.path}${route.view ? `/${route.view}` : ''}`;
}

export const titleOf = (route: Route): string => entryOf(route)?.title ?? 'Not found';

export function routeOf(hash: string): Route {
  const path = hash.replace(/^#\/?|\/$/g, '');
  const plain = PAGES.find((entry) => entry.path === path);
  if (plain) return { page: plain.page };
  const view = RELAY_VIEWS.find((name) => path === `test/${name}`);
  if (view) return { page: 'relay', view };
  const [, id, action] = /^audits\/([\w-]+)(?:\/(add|edit|run))?$/.exec(path) ?? [];
  if (!id) return { page: 'unknown' };
  if (action === 'run') return { page: 'run', id };
  return action ? { page: 'edit', id, add: action === 'add' } : { page: 'audit', id };
}
