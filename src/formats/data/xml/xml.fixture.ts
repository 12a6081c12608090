import type { Fixture } from '../../fixture.ts';
import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `<order number="5512" currency="EUR">
  <!-- Agreed by telephone -->
  <customer>Marrow &amp; Daughters</customer>
  <line sku="MUG-2">
    <quantity>6</quantity>
    <price>12.50</price>
  </line>
  <line sku="JUG-1">
    <quantity>2</quantity>
    <price>28.00</price>
  </line>
  <note>Leave the parcel with <b>reception</b> before noon.</note>
</order>
`;

export const fixture: Fixture = {
  name: 'order.xml',
  sample,
  restyled: [
    { why: 'on one line, with a declaration', text: `<?xml version="1.0"?>${sample.replace(/\n */g, '')}` },
    {
      why: 'with CDATA, other quotes and other spellings of numbers',
      text: sample
        .replace('Marrow &amp; Daughters', '<![CDATA[Marrow & Daughters]]>')
        .replace('number="5512" currency="EUR"', "currency='EUR' number='5512'")
        .replace('28.00', '28'),
    },
  ],
  damaged: damagesOf(
    sample,
    ['28.00', '82.00', 'The “price” of the line “JUG-1” changed from 28.00 to 82.00.'],
    [/<line sku="MUG-2">[^]*?<\/line>/, '', 'The line “MUG-2” is missing.'],
  ),
  like: (count) =>
    `<stock>\n${repeated(count, (n) => `<part code="P${n}"><price>${n * 7}</price></part>`)}\n</stock>\n`,
};
