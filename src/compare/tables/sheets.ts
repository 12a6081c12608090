// The names of a workbook's sheets.
import { isSentence } from '../../model/prose.ts';
import { inQuotes } from '../../model/wording.ts';
import type { Change, Context } from '../change.ts';
import { both, otherSide, SIDES, type Both } from '../tree.ts';
import { SHARE } from '../weight.ts';
import { looseHeading } from './columns.ts';
import { groupBy, isCaption, rowsOf, type Link, type TableNode } from './link.ts';

const DEFAULT_NAME = /^(?:sheet|tabelle|feuille?|hoja) ?\d*$/i;

const nameOfSheet = ({ item }: TableNode): string | undefined => item.sheet?.name || undefined;

export function renamedSheets(wholes: readonly Link[], { options }: Context): Change[] {
  if (options.translated) return [];
  const renamed = wholes.filter(({ tables }) => {
    const { original, version } = both((side) => nameOfSheet(tables[side]));
    return original && version && original !== version;
  });
  return [...groupBy(renamed, ({ tables }) => nameOfSheet(tables.original)).values()].map(([link]) => {
    const { tables } = link!;
    const names = both((side) => nameOfSheet(tables[side])!);
    const isSlight =
      SIDES.some((side) => DEFAULT_NAME.test(names[side])) ||
      looseHeading(names.original) === looseHeading(names.version);
    const severity = isSlight ? 'minor' : 'review';
    return {
      kind: 'altered',
      severity,
      message: `The sheet ${inQuotes(names.original)} is now called ${inQuotes(names.version)}.`,
      ...both((side) => [tables[side]]),
      field: 'name of the sheet',
      outcome: names.version,
      weight: SHARE[severity],
      from: names.original,
      to: names.version,
      quotes: names,
    };
  });
}

/** Written out as a document, a workbook has its sheets' names as headings. Those were not invented. */
export function pairNamesWithHeadings(
  tables: Both<readonly TableNode[]>,
  { trees, alignment }: Context,
): void {
  for (const side of SIDES) {
    const loosely = (name: string | undefined) => name && looseHeading(name.replace(/^sheet\b[ \d]*:/i, ''));
    const sheets = groupBy(tables[side], (table) => loosely(nameOfSheet(table)));
    if (sheets.size === 0) continue;
    const titles = new Set(
      tables[side]
        .filter(isCaption)
        .flatMap(rowsOf)
        .map(({ item }) => loosely(item.values.join(' '))),
    );
    for (const node of trees[otherSide(side)].nodes) {
      const name = isSentence(node.item) ? loosely(node.item.values[0]) : undefined;
      const table = titles.has(name)
        ? undefined
        : sheets.get(name ?? '')?.find((table) => alignment.isPaired(side, table));
      if (table) alignment.pair(side === 'original' ? table : node, side === 'original' ? node : table);
    }
  }
}
