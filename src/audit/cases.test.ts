// Small pairs with their right answers, invented for this project and model-labelled.

import { describe, expect, test } from 'vitest';
import { check } from './testing/check.ts';
import { recordsIn } from './testing/labelled.ts';

const FILES = import.meta.glob('./testing/cases/*.jsonl', { eager: true, query: '?raw', import: 'default' });

const squeezed = (text) => text.replace(/\s+/g, ' ').toLowerCase();

describe.each(Object.entries(FILES))('%s', (_, lines) => {
  test.each(recordsIn(lines))(
    '$id',
    async ({ original, version, expect: expected, mention = [], most = Infinity, verdict }) => {
      const result = await check(original.text, version.text, {
        name: original.name,
        versionName: version.name ?? '',
      });
      const serious = result.findings.filter(({ severity }) => severity === 'serious');
      const alarms = (expected === 'same' ? result.findings : serious).map(({ message }) => message);
      if (verdict) expect(result.verdict).toBe(verdict);
      if (expected !== 'same') expect(result.findings.length).toBeGreaterThan(0);
      if (expected !== 'serious') return expect(alarms).toEqual([]);

      expect(alarms).not.toEqual([]);
      expect(alarms.slice(most)).toEqual([]);
      const quoted = squeezed(serious.flatMap(({ before, after }) => [before, after]).join(' '));
      for (const words of mention) expect(quoted).toContain(squeezed(words));
    },
  );
});
