import { describe, expect, it } from 'vitest';
import { linesIn, NAMED } from '../../prose/testing/reading.ts';
import { read } from './odt.ts';
import { packOpenText } from './pack.ts';

const lines = (body, styles) => linesIn(read(packOpenText(body, styles), NAMED));
const list = (attributes) =>
  `<text:list text:style-name="Clauses" ${attributes}><text:list-item><text:p>Text.</text:p></text:list-item></text:list>`;

describe('an OpenDocument text', () => {
  it('counts on only in a list that says which one it continues', () => {
    expect(lines(list('xml:id="a"') + list('') + list('text:continue-list="a"'))).toEqual([
      '#1 Text.',
      '#1 Text.',
      '#2 Text.',
    ]);
  });

  it('puts notes and comments after the body, without their marks and authors', () => {
    const note =
      '<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Net.</text:p></text:note-body></text:note>';
    const comment =
      '<office:annotation><dc:creator>Ida</dc:creator><text:p>Check.</text:p></office:annotation>';
    const raised =
      '<style:style style:name="T"><style:text-properties style:text-position="super 58%"/></style:style>';
    expect(
      lines(
        `<text:p>Rent${comment} 12${note}<text:s/>m<text:span text:style-name="T">2</text:span>.</text:p>`,
        raised,
      ),
    ).toEqual(['Rent 12 m².', 'Net.', 'Check.']);
  });

  it('leaves out text that a tracked change deleted', () => {
    expect(
      lines(
        '<text:tracked-changes><text:deletion><text:p>Gone.</text:p></text:deletion></text:tracked-changes><text:p>Kept.</text:p>',
      ),
    ).toEqual(['Kept.']);
  });

  it('refuses a cell that is repeated without end', () => {
    const table =
      '<table:table><table:table-row><table:table-cell table:number-columns-repeated="999999999"/></table:table-row></table:table>';
    expect(() => lines(table)).toThrow('is damaged');
  });
});
