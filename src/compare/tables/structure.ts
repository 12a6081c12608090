// Changes to a table as a whole: its columns, the order of its rows, and where they stand.
import { capitalised, counted, cut, inQuotes } from '../../model/wording.ts';
import type { Cause, Change, Context } from '../change.ts';
import { movedAmong } from '../lists.ts';
import { nameOf } from '../naming.ts';
import { both, SIDES, type Side } from '../tree.ts';
import { fieldWeight, SHARE } from '../weight.ts';
import { isNamedIn } from './columns.ts';
import {
  canonicalIn,
  columnsOf,
  isCaption,
  isHeading,
  sampleOf,
  shownIn,
  valueIn,
  type Column,
  type Link,
  type RowNode,
} from './link.ts';
import { homeOf } from './pair-tables.ts';
import { cellName, cellPlace, columnName, titleOf } from './wording.ts';

const QUOTED_ROWS = 100;
const LONGEST_QUOTE = 2000;

function pairedRows({ rows, partners }: Link, side: Side): RowNode[] {
  const paired: RowNode[] = [];
  partners.forEach((partner, index) => {
    if (partner >= 0) paired.push(rows[side][side === 'original' ? index : partner]!);
  });
  return paired;
}

const weightOf = (rows: readonly RowNode[]): number => rows.reduce((sum, { weight }) => sum + weight, 0);

function columnChange(link: Link, side: Side, column: Column): Change[] {
  const filled = pairedRows(link, side).filter((row) => valueIn(row, column) !== '');
  const body = filled.filter((row) => !isHeading(row));
  const isMissing = side === 'original';
  // Where the order of rows is free, so are the columns: one that holds nothing is not there.
  if (filled.length === 0 || (body.length === 0 && !link.rows[side].at(-1)!.item.kind.order)) return [];
  const severity = body.length > 0 ? 'serious' : isMissing ? 'review' : 'minor';
  const cells = body.reduce((sum, row) => sum + fieldWeight(column.field, valueIn(row, column)), 0);
  const fate = isMissing ? 'is missing' : 'was added';
  const lines = filled.slice(0, QUOTED_ROWS).map((row) => {
    const title = isHeading(row) ? '' : titleOf(row, column);
    return `${title && `${title}: `}${shownIn(row, column)}`;
  });
  const isOneCell = filled.length === 1 && body.length === 1;
  const message = isOneCell
    ? `${cellName(body[0]!, column)} ${fate}: ${inQuotes(shownIn(body[0]!, column))}.`
    : `${capitalised(columnName(column))} ${fate}${body.length > 0 ? `, with its ${counted(body.length, 'value')}` : '; it holds no values'}.`;
  return [
    {
      kind: isMissing ? 'missing' : 'invented',
      severity,
      message,
      original: [link.tables.original],
      version: [link.tables.version],
      field: column.field.name,
      outcome: isMissing ? '' : lines.toSorted().join('\n'),
      weight: Math.max(1, cells) * SHARE[severity],
      quotes: { original: '', version: '', [side]: cut(lines.join('\n'), LONGEST_QUOTE) },
      places: { [side]: cellPlace(filled[0]!, column) },
      cause: { name: isMissing ? 'column-dropped' : 'column-added' },
    },
  ];
}

/** One column lost from several parts of a table is one finding. */
export function columnChanges(links: readonly Link[], { options }: Context): Change[] {
  const causes = new Map<string, Cause>();
  const changes = links.flatMap((link) =>
    SIDES.flatMap((side) => {
      const paired = new Set(link.columns.map((pair) => pair[side].index));
      return columnsOf(link.tables[side])
        .filter((column) => !paired.has(column.index) && !isNamedIn(options.ignoredColumns ?? [], column))
        .flatMap((column) => columnChange(link, side, column));
    }),
  );
  for (const change of changes) {
    const key = `${change.kind} ${change.field}`;
    const lead = `The column ${inQuotes(change.field!)} ${change.kind === 'missing' ? 'is missing from' : 'was added to'} `;
    if (!causes.has(key)) causes.set(key, { ...change.cause, many: [lead, ' tables.'] });
    change.cause = causes.get(key);
  }
  return changes;
}

/** Whether the rows are in the order of a column, rising or falling. */
function isSortedBy(rows: readonly RowNode[], column: Column): boolean {
  const values = rows
    .map((row) =>
      canonicalIn(row, column)
        .replace(/^\p{Sc}/u, '')
        .toLowerCase(),
    )
    .filter(Boolean);
  const isNumeric = values.every((value) => !Number.isNaN(Number(value)));
  const keys = isNumeric ? values.map(Number) : values;
  const steps = new Set(
    keys.slice(1).map((key, index) => Number(key > keys[index]!) - Number(key < keys[index]!)),
  );
  return steps.has(1) !== steps.has(-1);
}

export function orderChanges(link: Link): Change[] {
  const { tables, rows, columns, partners } = link;
  const moved = rows.original.at(-1)!.item.kind.order ? movedAmong(partners) : [];
  if (moved.length === 0) return [];
  const samples = both((side) => sampleOf(rows[side], QUOTED_ROWS).filter((row) => !isHeading(row)));
  const key = columns.find(
    (pair) => isSortedBy(samples.version, pair.version) && !isSortedBy(samples.original, pair.original),
  );
  const first = { original: rows.original[moved[0]!]!, version: rows.version[partners[moved[0]!]!]! };
  const isOne = moved.length === 1 && !key;
  const told = isOne
    ? `${capitalised(nameOf(first.original))} moved.`
    : `${counted(moved.length, 'row')} stand in another order.`;
  return [
    {
      kind: 'moved',
      severity: 'minor',
      message: key ? `The rows were sorted by ${columnName(key.original)}.` : told,
      ...both((side) => [isOne ? first[side] : tables[side]]),
      field: 'order of rows',
      outcome: key ? `by ${key.original.index}` : '',
      weight: weightOf(moved.map((index) => rows.original[index]!)) * SHARE.minor,
      cause: { name: 'sorted' },
    },
  ];
}

/** A table may be split or merged freely, but a row that goes over to another table says something else there. */
export function rehomingChanges(
  parts: readonly Link[],
  wholes: readonly Link[],
  { trees }: Context,
): Change[] {
  const counterparts = both((side) => new Map(wholes.map(({ tables }) => [tables[side], tables])));
  return parts.flatMap((link): Change[] => {
    const { tables } = link;
    const rows = both((side) => pairedRows(link, side).filter((row) => !isHeading(row)));
    if (rows.original.length === 0 || SIDES.some((side) => isCaption(tables[side]))) return [];
    const isBetweenTables = SIDES.every(
      (side) => counterparts[side].has(tables[side]) && tables[side].item.headed,
    );
    const [from, to] = SIDES.map((side) => homeOf(tables[side], trees[side]));
    const isAcrossHomes = SIDES.some((side) => {
      const other = side === 'original' ? 'version' : 'original';
      const rest = counterparts[side].get(tables[side])?.[other];
      return rest && homeOf(rest, trees[other]) !== homeOf(tables[other], trees[other]);
    });
    if (
      !isBetweenTables &&
      !(isAcrossHomes && (to ?? from) && SIDES.every((side) => trees[side].document.shape === 'table'))
    )
      return [];
    const what =
      rows.original.length === 1
        ? capitalised(nameOf(rows.original[0]!))
        : counted(rows.original.length, 'row');
    const target = to && to !== from ? inQuotes(to) : 'another table';
    const severity = isBetweenTables ? 'serious' : 'minor';
    const message = `${what} moved ${from && from !== to ? `from ${inQuotes(from)} ` : ''}to ${target}.`;
    const weight = weightOf(rows.original) * (isBetweenTables ? SHARE.review : SHARE.minor);
    return [{ kind: 'moved', severity, message, ...rows, field: 'table', outcome: target, weight }];
  });
}
