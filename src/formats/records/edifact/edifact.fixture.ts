import type { Fixture } from '../../fixture.ts';

const sample = `UNB+UNOC:3+BAKERY+MILL+310915:0730+204'
UNH+1+ORDERS:D:96A:UN'
BGM+220+PO-7741+9'
DTM+2:20310922:102'
NAD+BY+++Baker?'s Dozen'
CUX+2:EUR:9'
LIN+1++RYE-25:SA'
QTY+21:40'
PRI+AAA:18.5'
LIN+2++SPELT-10:SA'
QTY+21:12'
PRI+AAA:21.75'
UNS+S'
UNT+13+1'
UNZ+1+204'
`;

export const fixture: Fixture = {
  name: 'flour-order.edi',
  sample,
  restyled: [
    { why: 'it stands on one line', text: sample.replaceAll('\n', '') },
    {
      why: 'other separators are declared',
      text: `UNA>*,! ~${sample.replaceAll("'\n", '~').replaceAll('+', '*').replaceAll(':', '>').replaceAll('.', ',').replace('?', '')}`,
    },
    {
      why: 'control and line numbers changed',
      text: sample.replaceAll('+204', '+977').replace(/LIN\+\d/g, '$&0'),
    },
  ],
  damaged: [
    {
      text: sample.replace('21:12', '21:120'),
      says: 'The ordered quantity of the line for SPELT-10 in order PO-7741 changed from 12 to 120.',
    },
    {
      text: sample.replace('UNT+13', 'UNT+14'),
      says: 'The message says that it has 14 segments, but has 13.',
    },
  ],
  like: (count) =>
    Array.from(
      { length: count },
      (_, n) => `UNH+${n + 1}+ORDERS:D:96A:UN'\nBGM+220+PO-${n + 100}+9'\nUNT+3+${n + 1}'\n`,
    ).join(''),
  presentation: /^LIN\+\d+/gm,
};
