import type { Span } from '../../model/item.ts';
import { capitalised, inQuotes } from '../../model/wording.ts';
import { isPlaceholder } from '../../text/placeholder.ts';
import type { Change, Context } from '../change.ts';
import { nameOf, pluralFor, tallyOf } from '../naming.ts';
import type { Both } from '../tree.ts';
import { SHARE } from '../weight.ts';
import type { Run } from '../leftovers.ts';
import { changesOf, isMostlyGone, isWithin, itemsLostIn, stretchAt } from './omissions.ts';
import { attribute } from './attribution.ts';

/** Each costs a pass over the document. */
const MOST_MARKS = 100;
const SHORT_LINE = /^[^\n]{1,240}$/gm;

/** The version's lines, and its new items, that only stand in for content. */
function marksIn(runs: readonly Run[], { trees }: Context): Span[] {
  const [original, { text }] = [trees.original.document.text, trees.version.document];
  const marks: Span[] = [];
  const add = (span: Span) => {
    if (marks.length < MOST_MARKS && !marks.some((mark) => isWithin(span, mark) || isWithin(mark, span)))
      marks.push(span);
  };
  for (const { item } of runs.flatMap((run) => run.nodes)) {
    const source = text.slice(item.start, Math.min(item.end, item.start + 400));
    if ([source, item.values.join(' ')].some(isPlaceholder)) add(item);
  }
  let tried = 0;
  for (const { 0: line, index } of text.matchAll(SHORT_LINE)) {
    if (isPlaceholder(line) && tried++ < MOST_MARKS && !original.includes(line.trim()))
      add({ start: index, end: index + line.length });
  }
  return marks;
}

/** Where the words around a mark were changed too: the first run of missing items after its neighbour. */
function runAfter(mark: Span, runs: readonly Run[], { trees, alignment }: Context): Span | undefined {
  const neighbour = trees.version.nodes.findLast(
    (node) => node.item.end <= mark.start && alignment.isPaired('version', node),
  );
  const from = neighbour ? alignment.partner('version', neighbour)!.index : -1;
  const open = runs.filter((run) => !run.changes[0]!.cause);
  const run = open.find(({ nodes }) => nodes[0]!.index > from) ?? open.at(-1);
  return run && { start: run.nodes[0]!.item.start, end: run.nodes.at(-1)!.item.end };
}

export function namePlaceholders(runs: Both<Run[]>, changes: readonly Change[], context: Context): void {
  if (!changes.some(({ kind }) => kind === 'missing' || kind === 'altered')) return;
  for (const seam of marksIn(runs.version, context)) {
    const stretch = stretchAt(seam, context);
    const lost = stretch && isMostlyGone(stretch, context) ? stretch : runAfter(seam, runs.original, context);
    const own = lost ? changesOf({ lost, seam }, changes) : [];
    if (own.every(({ original }) => original.length === 0)) continue;
    for (const change of own) if (change.kind === 'invented') change.weight *= SHARE.minor;

    const nodes = itemsLostIn(own);
    const words = inQuotes(context.trees.version.document.text.slice(seam.start, seam.end));
    const what =
      nodes.length > 0
        ? tallyOf(nodes)
        : `part of ${nameOf(own.find(({ original }) => original[0])!.original[0]!)}`;
    attribute(own, {
      name: 'placeholder',
      all: `${capitalised(what)} ${nodes.length > 1 ? 'were' : 'was'} left out, and the placeholder ${words} stands there instead.`,
      many: [
        '',
        ` ${nodes.length > 0 ? pluralFor(nodes) : 'items'} were left out for the placeholder ${words}.`,
      ],
    });
  }
}
