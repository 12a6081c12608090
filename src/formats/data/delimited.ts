import Papa from 'papaparse';
import type { GridRow } from '../tables/grid.ts';

/** The filled rows of a table that is set out with commas, semicolons or tabs. */
export function delimitedRows(text: string): GridRow[] {
  const firstLine = /\S.*/.exec(text.slice(0, 5000))?.[0] ?? '';
  const rows: GridRow[] = [];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter: ['\t', ';'].find((mark) => firstLine.includes(mark)) ?? ',',
    newline: '\n',
    step({ data, meta: { cursor } }) {
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean))
        rows.push({ cells, start, end: text[cursor - 1] === '\n' ? cursor - 1 : cursor });
      start = cursor;
    },
  });
  return rows;
}
