import type { Fixture } from '../../fixture.ts';

const sample = `BEGIN:VCARD
VERSION:3.0
FN:Harbour Café
TEL;TYPE=WORK,VOICE:+44 20 7946 0123
EMAIL;TYPE=INTERNET:orders@example.org
ADR;TYPE=WORK:;;14 Quay Street;Saltmere;;SM1 4QT;
NOTE:Closed on Mondays. Deliveries before 9.
END:VCARD
BEGIN:VCARD
VERSION:3.0
FN:Fernhill Timber
TEL;TYPE=CELL:+44 7700 900456
CATEGORIES:Suppliers,Repairs
END:VCARD
`;

export const fixture: Fixture = {
  name: 'suppliers.vcf',
  sample,
  restyled: [
    {
      why: 'saved as vCard 2.1',
      text: sample
        .replaceAll('3.0', '2.1')
        .replace('FN:Harbour Café', 'FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Harbour Caf=C3=\n=A9')
        .replace('TYPE=WORK,VOICE', 'WORK')
        .replace('TYPE=CELL', 'CELL'),
    },
    {
      why: 'a phone number is spaced another way',
      text: sample.replace('+44 7700 900456', '+44-7700-900-456'),
    },
    { why: 'groups changed order', text: sample.replace('Suppliers,Repairs', 'Repairs,Suppliers') },
  ],
  damaged: [
    {
      text: sample.replace('900456', '900465'),
      says: 'The mobile phone number of Fernhill Timber changed from +44 7700 900456 to +44 7700 900465.',
    },
    {
      text: sample.replace(/ADR.*\n/, ''),
      says: 'The work address of Harbour Café is missing: it was “14 Quay Street, Saltmere, SM1 4QT”.',
    },
  ],
  like: (count) =>
    Array.from(
      { length: count },
      (_, n) => `BEGIN:VCARD\nVERSION:3.0\nFN:Branch ${n + 1}\nTEL:+44 7700 ${900_000 + n}\nEND:VCARD\n`,
    ).join(''),
  presentation: /^VERSION.*/gm,
};
