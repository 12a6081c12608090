import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `HEADER    DE NOVO PROTEIN                         02-APR-31   0XXX
TITLE     MODEL OF A SHORT SYNTHETIC PEPTIDE
SEQRES   1 A    2  GLY ALA
ATOM      1  N   GLY A   1       1.204   3.118   0.512  1.00 14.20           N
ATOM      2  CA  GLY A   1       2.611   3.402   0.771  1.00 13.85           C
ATOM      3  N   ALA A   2       4.722   2.296   1.207  1.00 11.75           N
ATOM      4  CA  ALA A   2       5.618   1.166   1.433  1.00 11.30           C
ATOM      5  OXTAALA A   2       7.052   1.642   1.644  0.50100.00           O
END
`;

const water = (n: number): string =>
  `HETATM${String(n).padStart(5)}  O   HOH A${String(n).padStart(4)}    ${`${n}.250`.padStart(8)}   3.118   0.512  1.00 14.20`;

export const fixture: Fixture = {
  name: 'peptide.pdb',
  sample,
  restyled: [
    { why: 'with the title over two lines', text: edited(sample, 'SHORT ', 'SHORT\nTITLE    2 ') },
    { why: 'with other serials', text: sample.replaceAll('ATOM      ', 'ATOM     1') },
    { why: 'with its spaces collapsed', text: sample.replace(/ +/g, ' ') },
  ],
  damaged: damagesOf(
    sample,
    [
      '5.618',
      '8.618',
      'The position of atom CA in ALA 2 of chain A changed from 5.618 1.166 1.433 to 8.618 1.166 1.433.',
    ],
    ['GLY ALA', 'GLY SER', 'The sequence of chain A changed from “ALA” to “SER”.'],
  ),
  like: (count) => `${repeated(count, water)}\n`,
  presentation: /(?<=^ATOM) +\d+/gm,
};
