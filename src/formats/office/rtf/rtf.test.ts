import { describe, expect, it } from 'vitest';
import { linesIn, NAMED } from '../../prose/testing/reading.ts';
import { read } from './rtf.ts';

const content = (rtf) => read(new TextEncoder().encode(rtf), NAMED);
const lines = (body) => linesIn(content(`{\\rtf1\\ansi ${body}}`));

describe('rich text', () => {
  it('decodes each byte by its font, and skips what stands in for Unicode', () => {
    const fonts = String.raw`{\fonttbl{\f0\fcharset238 A;}{\f1\fcharset134 B;}{\f2\fcharset2 Symbol;}}`;
    expect(lines(String.raw`${fonts}\'80 {\f0 z\'b3} {\f1 \'d7\'e2} {\f2 m} \u8805\'3f5 \{x\}`)).toEqual([
      '€ zł 租 μ ≥5 {x}',
    ]);
  });

  it('reads links, footnotes and footers, and accepts tracked changes', () => {
    const body = String.raw`{\footer Draft {\field{\*\fldinst PAGE}{\fldrslt 3}}}Pay {\deleted 30}{\revised 45} {\field{\*\fldinst HYPERLINK "https://a.example/b"}{\fldrslt here}}.{\footnote\chftn Or not.}{\*\unknown junk}`;
    expect(lines(body)).toEqual(['Pay 45 here.', 'link: here | https://a.example/b', 'Or not.', 'Draft']);
  });

  it('keeps the cells beside a merged one in their columns', () => {
    const body = String.raw`\trowd\cellx100\cellx200\cellx300\intbl A\cell 1\cell 2\cell\row\trowd\cellx200\cellx300 B\cell 3\cell\row\pard`;
    expect(content(`{\\rtf1${body}}`).items[0].children.map(({ values }) => values.join())).toEqual([
      'A,1,2',
      'B,,3',
    ]);
  });

  it('reads what there is of a file that is cut off, and says that it is', () => {
    const cut = content(String.raw`{\rtf1 One.\par {\b Tw`);
    expect([linesIn(cut), cut.problems.map(({ type }) => type)]).toEqual([['One.', 'Tw'], ['syntax']]);
  });
});
