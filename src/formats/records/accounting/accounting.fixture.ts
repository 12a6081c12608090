import type { Fixture } from '../../fixture.ts';

const sample = `; Allotment society, summer quarter

2031/06/03 * Corner Shop
    Expenses:Refreshments          $86.40
    Assets:Checking

2031/06/09 * Plot rents
    Assets:Checking             $1,240.00
    Income:Rents

2031/06/17 ! (1042) Fernhill Timber
    ; Receipt: FT-2207
    Expenses:Repairs              $312.75
    Expenses:Delivery              $18.00
    Liabilities:Card
`;

export const fixture: Fixture = {
  name: 'allotments.ledger',
  sample,
  restyled: [
    {
      why: 'dates and amounts are spelled another way',
      text: sample.replace(/\/|,(?=\d)/g, (mark) => (mark === '/' ? '-' : '')),
    },
    {
      why: 'balancing amounts are spelled out',
      text: sample.replace('Card', 'Card  -$330.75').replace('Income:Rents', 'Income:Rents  $-1240'),
    },
    {
      why: 'a paste lost the indentation',
      text: sample.replace(/^ +(?=\w)/gm, '').replace(/ {2,}\$/g, ' $'),
    },
    {
      why: 'written for Beancount',
      name: 'allotments.beancount',
      text: sample.replace(/(Corner Shop|Plot rents|Fernhill Timber)/g, '"$1"'),
    },
  ],
  damaged: [
    {
      text: sample.replace('86.40', '68.40'),
      says: 'The payment to Corner Shop on 3 June changed from $86.40 to $68.40.',
    },
    {
      text: sample.replace(/2031\/06\/03[^]*?\n\n/, ''),
      says: 'The payment to Corner Shop on 3 June is missing.',
    },
  ],
  like: (count) =>
    Array.from(
      { length: count },
      (_, n) => `2031-06-03 Stall ${n + 1}\n    Expenses:Seeds  $${n + 10}.50\n    Assets:Cash\n`,
    ).join('\n'),
};
