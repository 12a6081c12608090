// Finds the tables on a sheet, and the titles and notes around them.
import type { Kind } from '../../model/item.ts';
import { CAPTION, type Table } from '../../model/table.ts';
import { inQuotes } from '../../model/wording.ts';
import { isFigure, looksLikeHeadings } from './columns.ts';
import { tableOf, type GridOptions, type GridRow } from './grid.ts';

/** A row with something in it. */
export interface SheetRow extends GridRow {
  number: number;
  /** The syntax itself says that it holds headings. */
  isHeading?: boolean;
}

export interface SheetOptions extends Pick<GridOptions, 'title' | 'fractions'> {
  /** None outside a workbook. */
  name?: string;
}

const MOST_CAPTION_ROWS = 20;

function filledIn({ cells }: GridRow): number {
  let filled = 0;
  for (const cell of cells) if (cell !== '') filled++;
  return filled;
}

/** Its figures would stand in columns that held figures until now. */
function headsNewTable(rows: readonly SheetRow[], index: number): boolean {
  const [previous, row, next] = [rows[index - 1]!, rows[index]!, rows[index + 1]];
  if (row.isHeading) return true;
  const isNearBreak = isSetApart(row, previous) || (index > 1 && isSetApart(previous, rows[index - 2]!));
  if (!next || !isNearBreak || filledIn(row) < 2) return false;
  const overFigures = row.cells.filter((cell, column) => cell !== '' && isFigure(next.cells[column] ?? ''));
  return overFigures.length > 0 && looksLikeHeadings(row.cells, [next.cells]);
}

const isSetApart = (row: SheetRow, previous: SheetRow): boolean =>
  row.number > previous.number + 1 || filledIn(previous) * 2 <= filledIn(row);

const hasFigures = ({ cells }: SheetRow): boolean => cells.some(isFigure);

/** Each stretch runs from a table's titles to the notes below it. */
function stretchesOf(rows: readonly SheetRow[]): SheetRow[][] {
  const starts = [0];
  let body = -1;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    if (body >= 0 && headsNewTable(rows, index)) {
      const earliest = Math.max(body + 1, index - MOST_CAPTION_ROWS);
      let start = index;
      while (start > earliest && (filledIn(rows[start - 1]!) < 2 || !hasFigures(rows[start - 1]!))) start--;
      const gap = rows.slice(start, index + 1).findIndex((row, at) => isSetApart(row, rows[start + at - 1]!));
      starts.push(row.isHeading || gap < 0 ? index : start + gap);
      body = row.isHeading ? index : -1;
    } else if (
      body < 0 &&
      (row.isHeading || (filledIn(row) > 1 && hasFigures(row) && !isTitle(rows, index)))
    ) {
      body = index;
    }
  }
  return starts.map((start, rank) => rows.slice(start, starts[rank + 1]));
}

/** "Exported, 3 May 2026" has a figure too, but is narrower than what follows. */
function isTitle(rows: readonly SheetRow[], index: number): boolean {
  const widest = Math.max(0, ...rows.slice(index + 1, index + 4).map(filledIn));
  return index < MOST_CAPTION_ROWS && filledIn(rows[index]!) <= widest * 0.67 && filledIn(rows[index]!) < 3;
}

/** The first of the widest rows above the figures. Headings may leave the corner empty. */
function firstRowOfTable(rows: readonly SheetRow[]): number {
  const top = rows.slice(0, MOST_CAPTION_ROWS);
  const declared = top.findIndex(({ isHeading }) => isHeading);
  if (declared >= 0) return declared;
  const figures = top.findIndex((row, index) => filledIn(row) > 1 && hasFigures(row) && !isTitle(top, index));
  const candidates = figures < 0 ? top : top.slice(0, figures + 1);
  const widthOf = (row: SheetRow) => filledIn(row) + Number(row.cells[0] === '' && filledIn(row) > 1);
  const widest = Math.max(...candidates.map(widthOf));
  const full = candidates.findIndex((row) => widthOf(row) >= widest * 0.9);
  const isData =
    full > 0 && (full === figures ? !looksLikeHeadings(top[full]!.cells, cellsAfter(top, full)) : false);
  return isData && filledIn(top[full - 1]!) > 1 ? full - 1 : full;
}

const cellsAfter = (rows: readonly SheetRow[], index: number): string[][] =>
  rows.slice(index + 1, index + 2).map(({ cells }) => cells);

function isNote(row: SheetRow): boolean {
  return filledIn(row) === 1 && /\S \S+ \S|: /.test(row.cells.find(Boolean)!);
}

/** Leaves out the columns that hold nothing. */
function compactTable(
  rows: readonly SheetRow[],
  { name, ...options }: SheetOptions,
  headed?: boolean,
): Table {
  const used: boolean[] = [];
  let width = 0;
  for (const { cells } of rows) {
    width = Math.max(width, cells.length);
    for (let column = 0; column < cells.length; column++) if (cells[column] !== '') used[column] = true;
  }
  const columns = used.flatMap((_, column) => column);
  const compact = (row: SheetRow): SheetRow => {
    const own = columns.filter((column) => column < row.cells.length);
    const pick = <T>(list: readonly T[]) => own.map((column) => list[column]!);
    const { cells, shown, formulas } = row;
    return { ...row, cells: pick(cells), shown: shown && pick(shown), formulas: formulas && pick(formulas) };
  };
  const sheet = { name: name ?? '', columns };
  return tableOf(columns.length < width ? rows.map(compact) : rows, {
    ...options,
    sheet,
    place: name,
    headed,
  });
}

function captionOf(rows: readonly SheetRow[], role: 'title' | 'note', options: SheetOptions): Table[] {
  if (rows.length === 0) return [];
  const caption = compactTable(rows, options, false);
  const fields = caption.children[0]!.kind.fields;
  const kind: Kind = { name: role, fields };
  for (const row of caption.children) {
    row.kind = kind;
    row.name = `the ${role} ${inQuotes(row.values.filter(Boolean).join(' '))}`;
  }
  const { name } = caption.children[0]!;
  return [{ ...caption, kind: CAPTION, name: rows.length > 1 ? `${name} with what follows it` : name }];
}

export function tablesOf(rows: readonly SheetRow[], options: SheetOptions): Table[] {
  if (rows.length === 0) return [];
  return stretchesOf(rows).flatMap((stretch) => {
    const first = firstRowOfTable(stretch);
    const above = stretch.slice(0, first);
    const isTableToo = above.filter((row) => filledIn(row) > 2).length > 2;
    let end = stretch.length;
    const lastKept = Math.max(first + 2, end - MOST_CAPTION_ROWS);
    while (end > lastKept && filledIn(stretch[first]!) > 1 && isNote(stretch[end - 1]!)) end--;
    return [
      ...(isTableToo ? tablesOf(above, options) : captionOf(above, 'title', options)),
      compactTable(stretch.slice(first, end), options, stretch[first]!.isHeading),
      ...captionOf(stretch.slice(end), 'note', options),
    ];
  });
}
