import type { Fixture } from '../../fixture.ts';
import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `<collection xmlns="http://www.loc.gov/MARC21/slim">
  <record>
    <leader>00000nam a2200000 i 4500</leader>
    <controlfield tag="001">rec0001</controlfield>
    <datafield tag="050" ind1=" " ind2="4"><subfield code="a">QK537</subfield></datafield>
    <datafield tag="245" ind1="1" ind2="0">
      <subfield code="a">Mosses of the canal bank :</subfield>
      <subfield code="b">a field guide</subfield>
    </datafield>
  </record>
</collection>
`;

const mrk = String.raw`=LDR  00138nam\a2200073\i\4500
=001  rec0001
=050  \4$aQK537
=245  10$aMosses of the canal bank :$ba field guide
`;

export const fixture: Fixture = {
  name: 'books.xml',
  sample,
  restyled: [{ why: 'as MARCMaker lines, with the lengths filled in', name: 'books.mrk', text: mrk }],
  damaged: damagesOf(sample, [
    'QK537',
    'QK573',
    'The subfield $a of the call number (050) of the record “Mosses of the canal bank” changed from QK537 to QK573.',
  ]),
  like: (count) =>
    repeated(count, (n) => `=LDR  00000nam a2200000 i 4500\n=001  rec${n}\n=245  10$aVolume ${n}\n`),
  presentation: /xmlns="[^"]*"|<leader>[^<]*/g,
};
