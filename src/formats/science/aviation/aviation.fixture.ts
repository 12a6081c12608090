import type { Fixture } from '../../fixture.ts';
import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `A0412/31 NOTAMN
Q) ZZXX/QMRLC/IV/NBO/A/000/999/5210N00115W005
A) ZZAA B) 3104070600 C) 3104091800
E) RWY 09/27 CLSD DUE TO RESURFACING

A0414/31 NOTAMR A0398/31
Q) ZZXX/QWPLW/IV/M/W/000/120/5230N00140W003
A) ZZXX B) 3104120900 C) 3104131700 EST
D) DAILY 0900-1700
E) PARACHUTE JUMPING WI 3NM RADIUS OF 5230N 00140W
F) SFC G) FL120
`;

export const fixture: Fixture = {
  name: 'notams.txt',
  sample,
  restyled: [
    { why: 'with a field on each line', text: sample.replace(/ ([BCG]\)) /g, '\n$1') },
    {
      why: 'in brackets and in lower case',
      text: `(${sample.trim().replace('\n\n', ')\n(').toLowerCase()})`,
    },
  ],
  damaged: damagesOf(
    sample,
    [
      '3104091800',
      '3104081800',
      'The end of NOTAM A0412/31 changed from 2031-04-09 18:00 to 2031-04-08 18:00.',
    ],
    ['FL120', 'FL100', 'The upper limit of NOTAM A0414/31 changed from FL120 to FL100.'],
  ),
  like: (count) =>
    repeated(count, (n) => `A${1000 + n}/31 NOTAMN\nA) ZZAA B) 3104070600 C) PERM\nE) STAND ${n} CLSD\n`),
};
