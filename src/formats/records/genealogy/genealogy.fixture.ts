import type { Fixture } from '../../fixture.ts';

const HEADER = '0 HEAD\n1 GEDC\n2 VERS 5.5.1\n1 CHAR UTF-8\n';

const sample = `${HEADER}0 @I1@ INDI
1 NAME Osric /Fenwold/
1 SEX M
1 BIRT
2 DATE 4 MAR 1851
2 PLAC Saltmere, Norfolk
1 NOTE Worked the ferry for 31 years and kept bees.
1 FAMS @F1@
0 @I2@ INDI
1 NAME Maud /Ashgrove/
1 SEX F
1 FAMS @F1@
0 @I3@ INDI
1 NAME Edith /Fenwold/
1 BIRT
2 DATE 19 NOV 1878
2 SOUR @S1@
1 FAMC @F1@
0 @F1@ FAM
1 HUSB @I1@
1 WIFE @I2@
1 MARR
2 DATE 2 JUN 1876
1 CHIL @I3@
0 @S1@ SOUR
1 TITL Saltmere parish register
0 TRLR
`;

export const fixture: Fixture = {
  name: 'fenwold.ged',
  sample,
  restyled: [
    { why: 'the ids changed places', text: sample.replace(/@I(\d)@/g, (_, id) => `@I${(id % 3) + 1}@`) },
    { why: 'a note is split', text: sample.replace('the ferry', 'the fer\n2 CONC ry') },
    { why: 'a date is spelled another way', text: sample.replace('4 MAR', '04 Mar') },
    { why: 'another program exported it', text: sample.replace('1 GEDC', '1 SOUR TREEKEEPER\n1 GEDC') },
  ],
  damaged: [
    {
      text: sample.replace('1878', '1887'),
      says: 'The birth date of Edith Fenwold changed from 19 NOV 1878 to 19 NOV 1887.',
    },
    {
      text: sample.replace('1 MARR\n2 DATE 2 JUN 1876\n', ''),
      says: 'The marriage of Osric Fenwold and Maud Ashgrove is missing.',
    },
  ],
  like: (count) =>
    `${HEADER}${Array.from(
      { length: count },
      (_, n) => `0 @I${n}@ INDI\n1 NAME Child${n} /Fenwold/\n1 BIRT\n2 DATE ${1700 + n}\n`,
    ).join('')}0 TRLR\n`,
  presentation: /^0 HEAD[^]*?(?=^0 )/gm,
};
