// Whole documents, each with a faithful rewrite and some faults to plant in it. Invented, and model-labelled.

import { describe, expect, test } from 'vitest';
import { check, serious } from './testing/check.ts';
import { recordsIn, replaced } from './testing/labelled.ts';
import lines from './testing/rewrites.jsonl?raw';

const TOLERATED_ALARMS = { light: 0, medium: 1, heavy: 2 };

describe.each(recordsIn(lines))(
  '$id, rewritten ($strength)',
  ({ strength, original, faithful, faults, unseen = [] }) => {
    async function findingsFor(fault) {
      const known = new Set((await check(original, faithful)).findings.map(({ id }) => id));
      const { findings } = await check(original, replaced(faithful, fault));
      return findings.filter(({ id }) => !known.has(id));
    }

    test('raises few alarms', async () => {
      expect(serious(await check(original, faithful)).slice(TOLERATED_ALARMS[strength])).toEqual([]);
    });

    test('raises as few when it is copied as plain text, without its bullets', async () => {
      const plain = faithful.replace(/\*\*|^(?:#+|-) /gm, '').replaceAll('\n\n', '\n');
      expect(serious(await check(original, plain)).slice(TOLERATED_ALARMS[strength])).toEqual([]);
    });

    test.each(faults)('%j to %j is serious', async (...fault) => {
      expect(await findingsFor(fault)).toContainEqual(expect.objectContaining({ severity: 'serious' }));
    });

    // The rules cannot tell these from a rewording.
    for (const fault of unseen) {
      test(`${JSON.stringify(fault[0])} is at least to read`, async () => {
        expect((await findingsFor(fault)).filter(({ severity }) => severity !== 'minor')).not.toEqual([]);
      });
    }
  },
);
