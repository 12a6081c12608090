import { capitalised } from '../../model/wording.ts';
import type { Cause, Change } from '../change.ts';
import { movedAmong } from '../lists.ts';
import { nameOf } from '../naming.ts';
import { SHARE } from '../weight.ts';
import { isAside, isCode, isHeading, type Match, type Passage } from './passages.ts';

const leadOf = (passage: Passage): Passage | undefined =>
  isHeading(passage) ? undefined : (passage.leadIn ?? passage.heading);

/** Passages that stand elsewhere in the order. One that left its heading for another is to read. */
export function movesAmong(matches: readonly Match[]): Change[] {
  const firsts = matches
    .map(({ original }) => original[0]!)
    .filter((passage) => !isAside(passage) && !isAside(passage.links[0]!));
  const moved = movedAmong(Int32Array.from(firsts, ({ links }) => links[0]!.index));
  if (moved.length === 0) return [];
  let cause: Cause | undefined;
  return moved.map((rank, position): Change => {
    const pair = { original: firsts[rank]!, version: firsts[rank]!.links[0]! };
    const goesOn =
      moved[position - 1] === rank - 1 &&
      Math.abs(pair.version.index - firsts[rank - 1]!.links.at(-1)!.index) <= 2;
    if (!goesOn) cause = { many: ['', ` sentences moved, starting with ${nameOf(pair.original.node)}.`] };
    const [from, to] = [leadOf(pair.original), leadOf(pair.version)];
    const changedHome = from?.isKept && to?.isKept && !from.links.includes(to) && from.text !== to.text;
    const severity = changedHome || isCode(pair.original) ? 'review' : 'minor';
    const where = changedHome ? ` from under ${nameOf(from.node)} to ${nameOf(to.node)}` : '';
    return {
      kind: 'moved',
      severity,
      message: `${capitalised(nameOf(pair.original.node))} moved${where}.`,
      original: [pair.original.node],
      version: [pair.version.node],
      field: 'its position',
      outcome: changedHome ? to.text : '',
      weight: pair.original.node.weight * SHARE[severity],
      doubt: changedHome ? 0.6 : undefined,
      cause,
    };
  });
}
