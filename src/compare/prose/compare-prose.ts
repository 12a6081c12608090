import { capitalised } from '../../model/wording.ts';
import { plainForm } from '../../text/plain-form.ts';
import { judgeWording } from '../../text/wording/judge.ts';
import { wordsOf } from '../../text/words.ts';
import type { Change, Context } from '../change.ts';
import type { Both, Node } from '../tree.ts';
import { SHARE } from '../weight.ts';

const REACH = 8;

const textOf = (node: Node): string => plainForm(node.item.values.join(' '));

function isAlike(a: Node, b: Node): boolean {
  const words = new Set(wordsOf(textOf(a)));
  const others = wordsOf(textOf(b));
  return others.filter((word) => words.has(word)).length * 4 >= words.size + others.length;
}

/** Pairs the passages in `context.alignment`, and gives the changes between those that it paired. */
export function compareProse(passages: Both<readonly Node[]>, { alignment, options }: Context): Change[] {
  const waiting = new Map<string, Node[]>();
  for (const node of passages.version.toReversed()) {
    const text = textOf(node);
    if (!waiting.get(text)?.push(node)) waiting.set(text, [node]);
  }
  for (const node of passages.original) {
    const twin = waiting.get(textOf(node))?.pop();
    if (twin) alignment.pair(node, twin);
  }
  const free = passages.version.filter((node) => !alignment.isPaired('version', node));
  const changes: Change[] = [];
  let next = 0;
  for (const node of passages.original) {
    if (alignment.isPaired('original', node)) continue;
    const offset = free.slice(next, next + REACH).findIndex((other) => isAlike(node, other));
    if (offset < 0) continue;
    const partner = free[next + offset]!;
    next += offset + 1;
    alignment.pair(node, partner);
    for (const { clause, signature, ...reason } of judgeWording(textOf(node), textOf(partner), options)) {
      changes.push({
        ...reason,
        kind: 'altered',
        message: `${capitalised(clause)}.`,
        original: [node],
        version: [partner],
        outcome: signature,
        weight: node.weight * SHARE[reason.severity],
      });
    }
  }
  return changes;
}
