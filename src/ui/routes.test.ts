import { expect, test } from 'vitest';
import { addressOf, PAGES, routeOf } from './routes.ts';

test.each([
  ...PAGES.map(({ page }) => ({ page })),
  { page: 'relay', view: 'compare' },
  { page: 'audit', id: '0a1b' },
  { page: 'run', id: '0a1b' },
  { page: 'edit', id: '0a1b', add: true },
  { page: 'edit', id: '0a1b', add: false },
])('the address of %j leads back to it', (route) => {
  expect(routeOf(addressOf(route))).toEqual(route);
});

test('no address at all is the new check, and a mistyped one is unknown', () => {
  expect(['', '#/audits/', '#/audits/a/b', '#/constructor'].map((hash) => routeOf(hash).page)).toEqual([
    'new',
    'audits',
    'unknown',
    'unknown',
  ]);
});
