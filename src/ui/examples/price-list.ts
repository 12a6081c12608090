import type { Documents } from '../saving/library.ts';
import { edited } from './edited.ts';

const HEADINGS = 'Code,Product,Unit,Price,In stock';

const ROWS = `00417,Copy paper A4 80 gsm,ream,4.85,640
00418,Copy paper A3 80 gsm,ream,9.70,120
01022,Ballpoint pen blue,box of 50,11.40,85
01023,Ballpoint pen black,box of 50,11.40,92
01310,Whiteboard marker,pack of 4,5.25,210
02204,Lever arch file,each,2.15,480
02251,Suspension file,box of 25,14.90,66
03007,Envelope C5 window,box of 500,18.60,54
03012,Padded envelope,pack of 100,23.45,38
04120,Stapler full strip,each,8.95,73
04121,Staples 26/6,box of 5000,1.30,305
04460,Hole punch,each,12.75,41
05033,Sticky notes,pack of 12,6.80,260
05210,Notebook A5 ruled,each,3.10,390
06001,Toner cartridge black,each,86.40,27
06002,Toner cartridge cyan,each,94.20,14
07315,Packing tape,pack of 6,7.55,148
07340,Archive box,pack of 10,19.80,59
08102,Desk lamp,each,31.00,22
08455,Laminating pouches,pack of 100,10.35,47`;

const productOf = (row: string) => row.split(',')[1]!;
const sorted = ROWS.split('\n').sort((a, b) => (productOf(a) < productOf(b) ? -1 : 1));

const cleaned = edited(
  [HEADINGS, ...sorted].join('\n'),
  ['86.40', '68.40'],
  ['00417', '417'],
  ['04460,Hole punch,each,12.75,41\n', ''],
);

const asTable = (csv: string) =>
  csv
    .split('\n')
    .toSpliced(1, 0, HEADINGS.replace(/[^,]+/g, '---'))
    .map((row) => `| ${row.replaceAll(',', ' | ')} |`)
    .join('\n');

export const documents: Documents = {
  original: { files: [{ name: 'Price list.csv', content: `${HEADINGS}\n${ROWS}\n` }] },
  versions: [
    { instruction: 'Sort this by product and show it as a table.', files: [{ content: asTable(cleaned) }] },
  ],
};
