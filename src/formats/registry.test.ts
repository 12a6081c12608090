import { readFileSync } from 'node:fs';
import { format as prettify } from 'prettier';
import { expect, test } from 'vitest';
import { FORMATS } from './registry.ts';

const PAGE = 'docs/formats.md';
const MARKER = '<!-- Made from the registry by `npm run docs:formats`. -->';

const cell = (text = '') => text.replace(/[|<*_\\]/g, '\\$&');

test('the list of formats in the docs is the registry’s', async () => {
  const sections = FORMATS.toSorted((a, b) => (a.id < b.id ? -1 : 1)).map(
    ({ id, title, about }) =>
      `| \`${id}\` | ${[title, about.syntaxes, about.compares, about.omits].map(cell).join(' | ')} |`,
  );
  const table = [
    '| Id | Format | Reads | Compares | Does not read |',
    '| - | - | - | - | - |',
    ...sections,
  ].join('\n');
  const page = `${readFileSync(PAGE, 'utf8').split(MARKER)[0]}${MARKER}\n\n<!-- prettier-ignore -->\n${table}\n`;
  await expect(await prettify(page, { parser: 'markdown' })).toMatchFileSnapshot(`../../${PAGE}`);
});

test('no two formats share an id', () => {
  expect(new Set(FORMATS.map(({ id }) => id)).size).toBe(FORMATS.length);
});
