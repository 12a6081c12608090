import { describe, expect, it } from 'vitest';
import { check } from '../../audit/testing/check.ts';
import { read } from './html.ts';
import { holdsMore } from './rich-paste.ts';
import { FROM_CHAT, FROM_GOOGLE_DOCS, FROM_WORD, fromExcel } from './testing/clipboard.ts';
import { linesIn, NAMED, sourcesIn } from './testing/reading.ts';

const lines = (html) => linesIn(read(html, NAMED));
const PASTED = ['#1 Rent 12 m².', 'Pay online.', 'link: online | https://pay.example'];

describe('a web page', () => {
  it('takes a sentence’s tags into its span', () => {
    const html = '<p><b>Pay</b> &amp; go. Then\n<i>rest.</i></p>';
    expect(lines(html)).toEqual(['Pay & go.', 'Then rest.']);
    expect(sourcesIn(read(html, NAMED), html)).toEqual(['<b>Pay</b> &amp; go.', 'Then\n<i>rest.</i>']);
  });

  it('leaves out the marks that LibreOffice puts around a form field', () => {
    expect(lines('<p>Costs: \x07\x03 \x08400</p><p>\x05</p>')).toEqual(['Costs: 400']);
  });

  it('numbers lists as a browser does', () => {
    expect(lines('<ol start=3 type=i><li>Wash<li value=9>Dry</ol>')).toEqual(['#iii Wash', '#ix Dry']);
  });

  it('keeps the cells beside a merged one in their columns', () => {
    const { items } = read(
      '<table><tr><td rowspan=2>A<td>1<td>2<tr><td>3<td>4<tr><td colspan=2>B<td>5</table>',
      NAMED,
    );
    expect(items[0].children.map(({ values }) => values.join())).toEqual(['A,1,2', ',3,4', 'B,,5']);
  });

  it('reads a table that only lays out the page as prose', () => {
    expect(lines('<table><tr><td>Menu</td><td><p>One. Two.</p></td></tr></table>')).toEqual([
      'Menu',
      'One.',
      'Two.',
    ]);
  });

  it('compares its title and scripts, but not its styles', () => {
    expect(lines('<title>Fees</title><style>p{}</style><script>pay(5)</script>')).toEqual([
      'page title: Fees',
      'script: pay(5)',
    ]);
  });

  it('compares where its forms and frames lead, and the words of its drawings', () => {
    expect(lines('<form action=/pay><iframe src=/map></iframe><svg><text>40%</text></svg></form>')).toEqual([
      'form address: /pay',
      'embedded page: /map',
      'text of a drawing: 40%',
    ]);
  });

  it('loses no text to tags that are never closed', () => {
    expect(lines('<div>Word. '.repeat(2000))).toHaveLength(2000);
  });
});

describe('the clipboard', () => {
  it('of Word is read with its lists, revisions and footnotes', () => {
    expect(lines(FROM_WORD)).toEqual([...PASTED, 'Ground floor.']);
  });

  it('of Google Docs and of a chat is read alike', () => {
    expect(lines(FROM_GOOGLE_DOCS)).toEqual(PASTED);
    expect(lines(FROM_CHAT)).toEqual(PASTED);
  });

  it('of a chat has its greeting and sign-off set aside', async () => {
    const reply = `<meta charset='utf-8'><p data-start="0">Sure! Here&#39;s the <b>revised</b> list:</p><hr><ol><li><p>Wash it.</p></li><li><p>Dry it.</p></li></ol><p>Let me know if you want more changes.</p>`;
    const { findings, notes } = await check('1. Wash it.\n2. Dry it.', reply);
    expect([findings, notes.map(({ code }) => code)]).toEqual([[], ['chat-set-aside', 'chat-set-aside']]);
  });

  it('of Excel gives the value of a cell too narrow to show it', () => {
    expect(lines(fromExcel('####'))).toEqual(['heading row: Unit | Fee', 'row: B14 | 1250']);
  });

  it.each([
    [
      'a chat’s list, whose text has no numbers',
      '<ol><li>Wash it.</li><li>Dry it.</li></ol>',
      'Wash it.\nDry it.',
      true,
    ],
    ['a link', FROM_GOOGLE_DOCS, '1. Rent 12 m2.\nPay online.', true],
    ['an overflowed cell', fromExcel('####'), 'Unit\tFee\r\nB14\t####\r\n', true],
    ['a piece of a spreadsheet', fromExcel('1250'), 'Unit\tFee\r\nB14\t1250\r\n', false],
    ['mere formatting', '<p><b>Wash</b> it.</p>', 'Wash it.', false],
    [
      'a chat’s own Markdown',
      FROM_CHAT,
      '1. Rent **12 m²**.\n   - Pay [online](https://pay.example).',
      false,
    ],
    ['subtitles in a list', '<ol><li>Hello</li></ol>', '1\n00:00:01,000 --> 00:00:02,000\nHello', false],
  ])('is worth its HTML or not: %s', async (_, html, text, expected) => {
    expect(await holdsMore(html, text)).toBe(expected);
  });
});
