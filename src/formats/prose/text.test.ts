import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

import { linesIn, NAMED, placesIn, sourcesIn } from './testing/reading.ts';
import { read } from './text.ts';

const lines = async (text) => linesIn(await read(text, NAMED));

describe('line ends in plain text', () => {
  it('are only wrapping, at any width', async () => {
    const text =
      'The tenant shall pay Larkmoor Storage Ltd either (a) by transfer or (b) by cheque, within 30 days of 1 May. Ida Brandt keeps the key - and the code - until 4.30 on the last day.';
    const whole = await lines(text);
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 30, max: 120 }), async (width) => {
        const wrapped = text.match(new RegExp(`\\S.{0,${width}}(?= |$)`, 'g')).join('\n');
        expect(await lines(wrapped)).toEqual(whole);
      }),
      { seed: 1, numRuns: 90 },
    );
  });

  it('part the lines of an address or a bare list', async () => {
    expect(await lines('Ida Brandt\n12 Mill Lane\nLarkmoor')).toEqual([
      'Ida Brandt',
      '12 Mill Lane',
      'Larkmoor',
    ]);
    expect(await lines('apples\npears\nplums')).toEqual(['apples', 'pears', 'plums']);
  });

  it('do not end an entry whose text hangs below it', async () => {
    expect(await lines('1) Add 12 docks\n   by September\n2) Hire')).toEqual([
      '#1 Add 12 docks by September',
      '#2 Hire',
    ]);
  });

  it.each([
    ['Keep all infor-\nmation safe.', 'Keep all information safe.'],
    ['Tell no third-\nparty agent.', 'Tell no third-party agent.'],
    ['See pages 10-\n12 of it.', 'See pages 10-12 of it.'],
    ['Both pre-\nand post-sale costs.', 'Both pre- and post-sale costs.'],
  ])('mend a word that they split: %j', async (text, sentence) => {
    expect(await lines(text)).toEqual([sentence]);
  });
});

describe('the start of a paragraph', () => {
  it.each([
    ['4.2 The fee is due.', '#4.2 The fee is due.'],
    ['4.2.1\tthe fee', '#4.2.1 the fee'],
    ['٢. الدفع', '#2 الدفع'],
    ['b) the fee', '#(b) the fee'],
    ['Article IV. Fees', '#Article IV Fees'],
    ['THIRD: The purpose is trade.', '#THIRD The purpose is trade.'],
    ['•\tThe fee', 'The fee'],
    ['第三条 费用', '#第三条 费用'],
  ])('may be a marker: %j', async (text, line) => {
    expect(await lines(text)).toEqual([line]);
  });

  it('may be a number that has lost its tab, if it has a neighbour', async () => {
    expect(await lines('3.3.1wind up;\n\n3.3.2amend;\n\n(1)the fee, and\n\n(2)the tax.')).toEqual([
      '#3.3.1 wind up;',
      '#3.3.2 amend;',
      '#(1) the fee, and',
      '#(2) the tax.',
    ]);
  });

  it.each([
    '(s)he may leave.',
    '1.2.3beta is out.',
    '4.2 million people came.',
    '2.5 GB is the limit.',
    '10.30 Coffee',
    '(415) 555-0100 is the number.',
    '192.168.1.10 is the printer.',
    'A. Brandt signed.',
    'Section 4 of the Act applies.',
    '-5 degrees is the limit.',
  ])('may be a fact: %j', async (text) => {
    expect(await lines(text)).toEqual([text]);
  });
});

describe('plain text', () => {
  it('places each sentence by its clause or heading', async () => {
    const text =
      'Terms\nRead these.\n1.\tFees\n1.1\tPay as follows:\n(a)\tin cash; or\n(i)\tcoins; and\n(b)\tby card.\n1.2\tKeep the slip.';
    expect(placesIn(await read(text, NAMED))).toEqual([
      'Terms',
      'Terms',
      'Clause 1',
      'Clause 1.1',
      'Clause 1.1(a)',
      'Clause 1.1(a)(i)',
      'Clause 1.1(b)',
      'Clause 1.2',
    ]);
  });

  it('spans each sentence exactly, across lines and without its marker', async () => {
    const text = '  (a) Keep all infor-\n      mation safe.  Then leave.';
    expect(sourcesIn(await read(text, NAMED), text)).toEqual([
      'Keep all infor-\n      mation safe.',
      'Then leave.',
    ]);
  });

  it.each(['Unit\tFee\nB14\t95', '+------+-----+\n| Unit | Fee |\n+------+-----+\n| B14  | 95  |'])(
    'finds the table in %j',
    async (table) => {
      expect(await lines(`Fees follow.\n${table}\nThat is all.`)).toEqual([
        'Fees follow.',
        'heading row: Unit | Fee',
        'row: B14 | 95',
        'That is all.',
      ]);
    },
  );
});
