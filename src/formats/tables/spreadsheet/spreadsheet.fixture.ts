import type { Fixture } from '../../fixture.ts';

const sample = `SKU,Item,Price,Stock,Last ordered
00417,Egg timer,6.25,140,19/02/2026
10233,"Tea towel, linen",4.50,1200,05/03/2026
20871,Oven glove,7.80,85,23/03/2026
31006,Apron,12.00,22,30/03/2026
40552,Bread knife,18.95,37,02/04/2026
`;

export const fixture: Fixture = {
  name: 'stock.csv',
  sample,
  restyled: [
    {
      why: 'semicolons, decimal commas and German dates',
      text: `sep=;
SKU;Item;Price;Stock;Last ordered
00417;Egg timer;6,25;140;19.02.2026
10233;Tea towel, linen;4,5;1.200;05.03.2026

20871; Oven glove ;7,8;85;23.03.2026
31006;Apron;12;22;30.03.2026
40552;Bread knife;18,95;37;02.04.2026
;;;;
`,
    },
    {
      why: 'a Markdown table with its columns in another order',
      name: 'stock.md',
      text: `| Item | SKU | Stock | Price | Last ordered |
|:--|:--|--:|--:|--|
| **Egg timer** | 00417 | 140 | 6.25 | 2026-02-19 |
| Tea towel, linen | 10233 | 1,200 | 4.50 | 2026-03-05 |
| Oven glove | 20871 | 85 | 7.80 | 2026-03-23 |
| Apron | 31006 | 22 | 12.00 | 2026-03-30 |
| Bread knife | 40552 | 37 | 18.95 | 2026-04-02 |
`,
    },
  ],
  damaged: [
    { text: sample.replace('7.80', '8.70'), says: 'The Price of Oven glove changed from 7.80 to 8.70.' },
    {
      text: sample.replace('00417', '417'),
      says: 'The SKU of Egg timer lost its leading zeros: 00417 became 417.',
    },
    { text: sample.replace(/31006.*\n/, ''), says: 'The row for Apron is missing.' },
  ],
  like: (count) =>
    [
      'Code,Bin,Price',
      ...Array.from({ length: count }, (_, index) => `K${100 + index},B${index % 7},${index + 3}.25`),
    ].join('\n'),
};
