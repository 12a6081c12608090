// Shows a record as a card: its name, then its own fields and those of its details.

import type { Alignment } from '../../compare/alignment.ts';
import { both, type Both, type Node } from '../../compare/tree.ts';
import type { Part } from '../../model/audit.ts';
import { markedWhole, unmarked } from '../../model/marks.ts';
import { capitalised, counted, excerpt } from '../../model/wording.ts';
import type { Pair } from './layout.ts';
import { shownValue, type TextContent } from './passages.ts';
import { markValues, type Values } from './values.ts';

type Nodes = Both<Node | undefined>;

/** Past this many fields, a card shows only the changed ones. */
const MOST_FIELDS = 24;

function titleOf(node: Node | undefined): string {
  return node ? capitalised(excerpt((node.item.name ?? node.item.kind.name).replace(/^the /, ''), 120)) : '';
}

function depthOf(node: Node): number {
  let depth = 1;
  for (let above = node.parent; above; above = above.parent) depth++;
  return depth;
}

function fieldsOf({ original, version }: Nodes, isDetail: boolean): (Values & { name: string })[] {
  const { kind } = (original ?? version)!.item;
  return kind.fields.flatMap((field, index) => {
    const [before = '', after = ''] = [original, version].map((node) => node && shownValue(node.item, index));
    if (before === '' && after === '') return [];
    const isOnlyValue = field.main || kind.fields.length === 1;
    const name = !isDetail ? field.name : isOnlyValue ? kind.name : `${kind.name} ${field.name}`;
    const isCompared = field.type !== 'label' || !original || !version;
    return {
      name,
      before,
      after,
      differs: isCompared && original?.item.values[index] !== version?.item.values[index],
    };
  });
}

function pairedDetails(alignment: Alignment, pair: Pair): Nodes[] {
  const added = new Set(pair.version[0]?.extras);
  const details = (pair.original[0]?.extras ?? []).map((original): Nodes => {
    const partner = alignment.partner('original', original);
    return { original, version: partner && added.delete(partner) ? partner : undefined };
  });
  return [...details, ...[...added].map((version) => ({ original: undefined, version }))];
}

export function cardOf(alignment: Alignment, pair: Pair, changes: readonly Part[]): TextContent {
  const nodes = both((side) => pair[side][0]?.node);
  const values = [
    ...fieldsOf(nodes, false),
    ...pairedDetails(alignment, pair).flatMap((detail) => fieldsOf(detail, true)),
  ];
  const all = markValues(values, changes).map((value, index) => ({ name: values[index]!.name, value }));
  const isWhole = !nodes.original || !nodes.version;
  const fields = all.filter(
    ({ value }, index) => index < MOST_FIELDS || (!isWhole && value.some(({ changed }) => changed)),
  );
  if (fields.length < all.length) {
    const rest = counted(all.length - fields.length, 'more detail');
    fields.push({ name: '…', value: unmarked(nodes.original ? rest : '', nodes.version ? rest : '') });
  }
  const markTitle = isWhole && changes.length > 0 ? markedWhole : unmarked;
  return {
    style: 'card',
    level: depthOf((nodes.original ?? nodes.version)!),
    label: [],
    text: markTitle(titleOf(nodes.original), titleOf(nodes.version)),
    fields,
  };
}
