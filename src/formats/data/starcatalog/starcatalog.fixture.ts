import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `<VOTABLE version="1.4" xmlns="http://www.ivoa.net/xml/VOTable/v1.3">
  <RESOURCE>
    <TABLE name="survey">
      <FIELD name="star" datatype="char" arraysize="*" ucd="meta.id;meta.main"/>
      <FIELD name="ra" datatype="double" unit="deg"/>
      <FIELD name="parallax" datatype="float" unit="mas"/>
      <DATA><TABLEDATA>
        <TR><TD>CS-101</TD><TD>14.2081</TD><TD>12.4</TD></TR>
        <TR><TD>CS-102</TD><TD>88.75</TD><TD>0.85</TD></TR>
        <TR><TD>CS-103</TD><TD>201.0442</TD><TD>3.1</TD></TR>
      </TABLEDATA></DATA>
    </TABLE>
  </RESOURCE>
</VOTABLE>
`;

const table = `star,ra,parallax
CS-101,14.2081,12.4
CS-102,88.75,0.85
CS-103,201.0442,3.1
`;

const row = (n: number): string => `<TR><TD>CS-${n}</TD><TD>${n * 3}.25</TD></TR>`;

export const fixture: Fixture = {
  name: 'survey.vot',
  sample,
  restyled: [
    { why: 'with padded cells', text: edited(sample, '88.75', ' +088.7500') },
    { why: 'as CSV', name: 'survey.csv', text: table },
  ],
  damaged: damagesOf(
    sample,
    ['88.75', '88.57', 'The ra of CS-102 changed from 88.75 to 88.57.'],
    ['"mas"', '"arcsec"', 'The unit of the column “parallax” changed from “mas” to “arcsec”.'],
  ),
  like: (count) =>
    `<VOTABLE><TABLE><FIELD name="star"/><FIELD name="ra"/><DATA><TABLEDATA>\n${repeated(count, row)}\n</TABLEDATA></DATA></TABLE></VOTABLE>\n`,
  presentation: /<VOTABLE.*/g,
};
