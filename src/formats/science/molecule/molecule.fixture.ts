import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `acetate
  Sketch  04023109302D

  4  3  0  0  0  0  0  0  0  0999 V2000
    0.0000    0.0000    0.0000 C   0  0
    1.2990    0.7500    0.0000 C   0  0
    2.5980    0.0000    0.0000 O   0  0
    1.2990    2.2500    0.0000 O   0  0
  1  2  1  0
  2  3  1  0
  2  4  2  0
M  CHG  1   3  -1
M  END
> <stock_g>
250

$$$$
`;

const renumbered = `  4  3  0  0  0  0  0  0  0  0999 V2000
    1.2990    2.2500    0.0000 O   0  0  0  0
    2.5980    0.0000    0.0000 O   0  5  0  0
    1.2990    0.7500    0.0000 C   0  0  0  0
    0.0000    0.0000    0.0000 C   0  0  0  0
  1  3  2
  3  2  1
  3  4  1
M  END`;

const atom = (n: number): string =>
  `sample ${n}\n\n\n  1  0  0  0  0  0  0  0  0  0999 V2000\n    ${n}.0000    0.0000    0.0000 C\nM  END\n$$$$`;

export const fixture: Fixture = {
  name: 'reagents.sdf',
  sample,
  restyled: [
    { why: 'renumbered, with the charge on its atom', text: edited(sample, / {2}4 {2}3[^]*END/, renumbered) },
  ],
  damaged: damagesOf(
    sample,
    [
      '2.2500    0.0000 O',
      '2.2500    0.0000 S',
      'The element of atom 4 of the molecule “acetate” changed from “O” to “S”.',
    ],
    [
      '2  4  2',
      '2  4  1',
      'The type of the bond 2–4 of the molecule “acetate” changed from “double” to “single”.',
    ],
  ),
  like: (count) => `${repeated(count, atom)}\n`,
  // The program line, the unused counts, and a charge that the CHG line overrides.
  presentation: /Sketch.*|(?<=2.5980.*O {3}0).*|(?<= {2}4 {2}3).*/g,
};
