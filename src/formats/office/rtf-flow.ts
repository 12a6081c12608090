import { Inline } from '../prose/inline.ts';
import { asideOf, NOWHERE } from '../prose/marks.ts';
import type { Paragraph, Part } from '../prose/parts.ts';
import { SpannedRows } from '../prose/spanned-rows.ts';

/** Edges of cells that are closer than this, in twentieths of a point, are one line of the table. */
const SAME_EDGE = 40;

/** Gathers RTF's paragraphs into tables, which it marks only by the ends of their cells and rows. */
export class RtfFlow {
  inline = new Inline();
  hidden = '';
  marker: string | undefined;
  boxes: Part[] = [];
  /** The right edges of the current row's cells. */
  edges: number[] = [];
  private readonly parts: Part[] = [];
  private cell: Part[] = [];
  private cells: Part[][] = [];
  private rows: { cells: Part[][]; edges: number[] }[] = [];

  endParagraph(inTable: boolean, heading?: number, listLevel = 1): void {
    const { inline, marker } = this;
    if (/\S/.test(this.hidden)) inline.mark(asideOf('hidden text', this.hidden, 'hidden text'));
    const paragraph: Paragraph = heading
      ? { inline, marker, role: 'heading', level: heading }
      : { inline, marker, ...(marker ? { role: 'entry', level: listLevel } : { role: 'paragraph' }) };
    if (!inTable) this.endTable();
    for (const part of [paragraph, ...this.boxes]) (inTable ? this.cell : this.parts).push(part);
    [this.inline, this.hidden, this.marker, this.boxes] = [new Inline(), '', undefined, []];
  }

  endCell(): void {
    this.endParagraph(true);
    this.cells.push(this.cell);
    this.cell = [];
  }

  endRow(): void {
    this.rows.push({
      cells: this.cell.length > 0 ? [...this.cells, this.cell] : this.cells,
      edges: [...this.edges],
    });
    [this.cells, this.cell] = [[], []];
  }

  end(): Part[] {
    this.endParagraph(false);
    return this.parts;
  }

  private endTable(): void {
    if (this.cells.length > 0 || this.cell.length > 0) this.endRow();
    if (this.rows.length === 0) return;
    const fullest = this.rows.reduce((most, row) =>
      row.edges.length > most.edges.length ? row : most,
    ).edges;
    const spanned = new SpannedRows();
    for (const { cells, edges } of this.rows.splice(0)) {
      // A row with fewer cells than the fullest has merged ones, which take up the columns that they pass.
      let column = 0;
      const spanning = cells.map((parts, index) => {
        const first = column++;
        while (
          edges.length < fullest.length &&
          (fullest[column] ?? Infinity) <= (edges[index] ?? 0) + SAME_EDGE
        )
          column++;
        return { parts, columns: column - first };
      });
      spanned.add(NOWHERE, spanning);
    }
    this.parts.push({ rows: spanned.rows, ...NOWHERE });
  }
}
