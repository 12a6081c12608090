// Failures that only the whole document shows: it stops early, or it is another document.

import type { Problem } from '../../model/document.ts';
import type { Change, Context } from '../change.ts';
import { nameOf, pluralFor, tallyOf } from '../naming.ts';
import { unitOf, type Both, type Node, type Side } from '../tree.ts';
import type { Run } from './leftovers.ts';
import { attribute } from './runs.ts';

/** Fewer whole items than this at the end may just as well have been dropped. */
const LEAST_CUT = 3;
/** Documents that share less of their weight than this have nothing to do with each other. */
const LEAST_SHARED = 0.12;

/** Notes, headers and the like stand after the text in a file, but are not its end. */
const isBody = ({ item }: Node): boolean => item.feature === undefined;

export function nameCutOff(
  runs: Both<Run[]>,
  changes: readonly Change[],
  problems: readonly Problem[],
  context: Context,
): void {
  const { original, version } = context.trees;
  const lastKept = original.nodes.findLast(
    (node) => isBody(node) && context.alignment.isPaired('original', node),
  );
  const lost = runs.original.filter(
    ({ nodes, changes }) => lastKept && nodes[0]!.index > lastKept.index && !changes[0]!.cause,
  );
  const nodes = lost.flatMap((run) => run.nodes);
  const last = version.nodes.findLast(isBody);
  if (!lastKept || !last || nodes.length === 0) return;

  const end = version.document.text.trimEnd().length;
  const lastLine = version.document.text
    .slice(version.document.text.lastIndexOf('\n', end - 1) + 1, end)
    .trim();
  const stump = changes.filter(
    (change) => change.version.some((node) => unitOf(node) === unitOf(last)) && !change.cause?.name,
  );
  const isBroken = problems.some((problem) => problem.type === 'syntax');
  const stopsMidway = isBroken || (stump.length > 0 && original.document.text.includes(lastLine));
  const added = runs.version.at(-1);
  const isReplaced = added && !added.next && added.nodes.length > 1 && !isBroken;
  const units = nodes.filter(({ item }) => !item.kind.detail);
  const endsEarly =
    unitOf(context.alignment.partner('original', lastKept)!).index >=
    unitOf(added && !added.next ? (added.previous ?? last) : last).index;
  if (isReplaced || (!stopsMidway && (units.length < LEAST_CUT || !endsEarly || (added && !added.next))))
    return;

  const counted = units.length > 0 ? units : nodes;
  const broken = changes.filter((change) => change.field === 'syntax');
  attribute([...lost.flatMap((run) => run.changes), ...(stopsMidway ? [...stump, ...broken] : [])], {
    name: 'cut-off',
    all: `This version is cut off: ${tallyOf(counted)} at the end ${counted.length === 1 ? 'is' : 'are'} missing, starting with ${nameOf(counted[0]!)}.`,
    many: ['This version is cut off: ', ` more ${pluralFor(counted)} are missing at the end.`],
  });
}

export function nameUnrelated(runs: Both<Run[]>, changes: readonly Change[], { trees }: Context): void {
  const sharedBy = (side: Side) => {
    const total = trees[side].nodes.reduce((sum, { weight }) => sum + weight, 0);
    const lost = side === 'original' ? changes.filter(({ kind }) => kind !== 'invented') : runs.version;
    return 1 - lost.reduce((sum, { weight }) => sum + weight, 0) / total;
  };
  const leftOver = (side: Side) =>
    runs[side]
      .flatMap((run) => run.nodes)
      .reduce((sum, { children }) => sum + Math.max(1, children.length), 0);
  if (
    leftOver('original') < 2 ||
    leftOver('version') < 1 ||
    changes.some(({ cause }) => cause?.name === 'placeholder')
  )
    return;
  if (sharedBy('original') > LEAST_SHARED || sharedBy('version') > 0.5) return;
  const message = 'This looks like a different document: it has almost nothing in common with the original.';
  attribute(changes, { name: 'unrelated', all: message, many: [`${message.slice(0, -1)} (`, ' changes).'] });
}
