import type { Change, Context } from '../change.ts';
import { both, SIDES } from '../tree.ts';
import {
  foldRows,
  nameColumnFailures,
  nameReplacements,
  nameRewrittenColumns,
  nameSharedFailures,
} from './causes.ts';
import { differencesIn } from './cells.ts';
import { changeFor } from './difference.ts';

import { Layout } from './layout.ts';
import { nameAddedTitles, nameLeftoverRows } from './leftover-rows.ts';
import { isCaption } from './link.ts';
import { pairTables, tablesIn } from './pair-tables.ts';
import { tieRecalculations } from './recalculation.ts';
import { pairNamesWithHeadings, renamedSheets } from './sheets.ts';
import { columnChanges, orderChanges, rehomingChanges } from './structure.ts';
import { checkTotals } from './totals.ts';

/** Pairs the tables of two documents and their rows, and returns the changes that only a table can show. */
export function compareTables(context: Context): Change[] {
  const tables = both((side) => tablesIn(side, context));
  if (SIDES.some((side) => tables[side].length === 0)) return [];
  const { wholes, parts } = pairTables(tables, context);
  const links = [...wholes, ...parts];
  pairNamesWithHeadings(tables, context);

  let layout: Layout | undefined;
  const byLink = links.map((link) =>
    differencesIn(link, () => (layout ??= new Layout(links, tables)), context),
  );
  const differences = byLink.flat(2);

  links.forEach((link, index) => nameColumnFailures(byLink[index]!, link));
  nameSharedFailures(differences);
  nameReplacements(differences);
  links.forEach((link, index) => nameRewrittenColumns(byLink[index]!, link));
  const totals = wholes.flatMap((link, index) => checkTotals(link, byLink[index]!, context));
  tieRecalculations(differences, links);
  foldRows(differences);

  const explained = new Set(totals.flatMap(({ original, version }) => [...original, ...version]));
  const proper = links.filter((link) => !SIDES.some((side) => isCaption(link.tables[side])));
  return [
    totals.filter(({ kind }) => kind !== 'altered'),
    differences.map((difference) => changeFor(difference, context.trees)),
    totals.filter(({ kind }) => kind === 'altered'),
    columnChanges(proper, context),
    wholes.flatMap((link) => [...orderChanges(link), ...nameLeftoverRows(link, explained, context)]),
    rehomingChanges(parts, wholes, context),
    renamedSheets(wholes, context),
    nameAddedTitles(tables, context),
  ].flat();
}
