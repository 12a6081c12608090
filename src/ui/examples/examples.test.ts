import { expect, test } from 'vitest';
import { audit } from '../../index.ts';
import { EXAMPLES } from './examples.ts';

/** For each example, the round and the gist of every piece of damage that was put into it. */
const DAMAGE = {
  'Contract, five rounds': [
    [3, /45 days/],
    [4, /placeholder/],
    [5, /“may”/],
    [5, /wear and tear/],
  ],
  'Price list': [
    [1, /417/],
    [1, /Hole punch/],
    [1, /68\.40/],
  ],
  Recipe: [
    [1, /almonds/],
    [1, /tbsp/],
    [1, /open the oven/],
  ],
  Subtitles: [
    [1, /missing/],
    [1, /26,500/],
  ],
};

test.each(EXAMPLES)('“$title” shows its damage as serious, and nothing else', async ({ title, load }) => {
  const { original, versions } = (await load()).documents;
  const result = await audit({ original: original.files, versions: versions.map(({ files }) => files) });
  const serious = result.versions.at(-1).findings.filter(({ severity }) => severity === 'serious');
  expect(serious).toHaveLength(DAMAGE[title].length);
  for (const [since, gist] of DAMAGE[title]) {
    expect(serious).toContainEqual(expect.objectContaining({ since, message: expect.stringMatching(gist) }));
  }
});
