import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `LANTERN-1
1 90101U 31004A   31092.41250000  .00001204  00000+0  58213-4 0  9995
2 90101  97.4412 152.3307 0011482  88.1204 272.1351 15.19834412 12046
HERON SAT
1 90245U 30061C   31091.88402778  .00004410  00000+0  21075-3 0  9994
2 90245  51.6320  14.2086 0004731 201.9914 158.0873 15.31207655 44185
`;

const elements = (n: number): string =>
  sample
    .split('\n', 3)
    .join('\n')
    .replaceAll('90101', String(90_100 + n))
    .replace('-1', `-${n}`);

export const fixture: Fixture = {
  name: 'fleet.tle',
  sample,
  restyled: [
    { why: 'with “0” before the names', text: sample.replace(/^[A-Z]/gm, '0 $&') },
    {
      why: 'with the other sign on a zero exponent',
      text: edited(sample, '00000+0  58213-4 0  9995', '00000-0  58213-4 0  9996'),
    },
    { why: 'with its spaces collapsed', text: sample.replace(/ +/g, ' ') },
  ],
  damaged: damagesOf(sample, [
    '51.6320',
    '56.1320',
    'The inclination of HERON SAT changed from 51.6320 to 56.1320.',
  ]),
  like: (count) => `${repeated(count, elements)}\n`,
};
