// samples/contract.* is one invented contract, as LibreOffice saves it in each format and as it is pasted.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { check } from '../../audit/testing/check.ts';

const sample = (extension) =>
  new Uint8Array(readFileSync(new URL(`samples/contract.${extension}`, import.meta.url)));
const pasted = new TextDecoder().decode(sample('txt'));

describe('a contract', () => {
  it.each(['odt', 'rtf', 'pdf', 'txt'])(
    'is the same in Word and as .%s, either way round',
    async (extension) => {
      expect((await check(sample('docx'), sample(extension))).findings).toEqual([]);
      expect((await check(sample(extension), sample('docx'))).findings).toEqual([]);
    },
  );

  it.each([
    ['docx', 'Clause 1.2(b)'],
    ['odt', 'Clause 1.2(b)'],
    ['rtf', 'Clause 1.2(b)'],
    ['pdf', 'Page 1'],
  ])('as .%s says where a paste has changed it', async (extension, label) => {
    const { findings } = await check(sample(extension), pasted.replace('6 hours', '8 hours'));
    expect(findings).toMatchObject([{ severity: 'serious', where: { original: { label } } }]);
  });
});
