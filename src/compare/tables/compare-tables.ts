import { isTable } from '../../model/table.ts';
import { canonicalCell } from '../../text/values/cell.ts';
import type { Change, Context } from '../change.ts';
import { alignLists, type Listed } from '../lists.ts';
import { both, type Node } from '../tree.ts';

function listOf(rows: readonly Node[]): Listed {
  const cells = (index: number) => rows[index]!.item.values.map((cell) => canonicalCell(cell));
  return { length: rows.length, identities: [(index) => cells(index).join('\t')], features: cells };
}

function changedCells(before: Node, after: Node): Change[] {
  return before.item.kind.fields.flatMap(({ name }, column): Change[] => {
    const [from = '', to = ''] = [before.item.values[column], after.item.values[column]];
    const outcome = canonicalCell(to);
    if (canonicalCell(from) === outcome) return [];
    const message = `The ${name} changed from ${from} to ${to}.`;
    const sides = { original: [before], version: [after] };
    return [{ kind: 'altered', severity: 'serious', message, ...sides, field: name, outcome, weight: 1 }];
  });
}

/** Pairs tables and their rows, and returns the changes between paired rows and columns. */
export function compareTables({ trees, alignment }: Context): Change[] {
  const tables = both((side) => trees[side].nodes.filter(({ item }) => isTable(item)));
  return tables.original.flatMap((table, position) => {
    const other = tables.version[position];
    if (!other) return [];
    alignment.pair(table, other);
    return [...alignLists(listOf(table.children), listOf(other.children))].flatMap((partner, index) => {
      if (partner < 0) return [];
      alignment.pair(table.children[index]!, other.children[partner]!);
      return changedCells(table.children[index]!, other.children[partner]!);
    });
  });
}
