// Documents with many small edits each, by what the edit should amount to. Invented, and model-labelled.

import { describe, expect, test } from 'vitest';
import { check, serious } from './testing/check.ts';
import { recordsIn, replaced } from './testing/labelled.ts';

const FILES = import.meta.glob('./testing/edits/*.jsonl', { eager: true, query: '?raw', import: 'default' });

describe.each(Object.values(FILES).flatMap(recordsIn))('$title', ({ name, text, ...edits }) => {
  /** An edit is a list of replacements, a whole new text, or a text under another name. */
  function checked(edit) {
    if (Array.isArray(edit)) return check(text, replaced(text, edit), { name });
    return check(text, edit.text ?? edit, { name, versionName: edit.name });
  }

  async function expectOfEach(list, expectation) {
    for (const edit of list) expectation(await checked(edit), JSON.stringify(edit));
  }

  test('another spelling gives no finding', () =>
    expectOfEach(edits.same, ({ findings }, edit) => expect.soft(findings, edit).toEqual([])));

  test('a changed fact gives one or two serious findings', () =>
    expectOfEach(edits.serious, (result, edit) =>
      expect.soft(serious(result).length, edit).toBeOneOf([1, 2]),
    ));

  if (edits.minor) {
    test('a rewording is listed, but is not serious', () =>
      expectOfEach(edits.minor, (result, edit) => {
        expect.soft(result.findings, edit).not.toEqual([]);
        expect.soft(serious(result), edit).toEqual([]);
      }));
  }
});
