// Puts back only the changed words, so that the rest of a reworded sentence stays.

import type { Change } from '../../compare/change.ts';
import type { Span } from '../../model/item.ts';
import type { Edit } from './edits.ts';
import { spanOf } from './layout.ts';

const MOST_OCCURRENCES = 3;

function occurrences(found: string, text: string, { start, end }: Span): Span[] {
  const spans: Span[] = [];
  let at = start;
  for (const piece of found === '' ? [] : text.slice(start, end).split(found).slice(0, -1))
    spans.push({ start: (at += piece.length), end: (at += found.length) });
  return spans;
}

/** Each way to do so in `text`, which is the version's. */
export function wordSplices({ from, to, version, splices }: Change, text: string): Edit[][] {
  const isInsideWord = (at: number) => /^[\p{L}\p{N}]{2}$/u.test(text.slice(Math.max(0, at - 1), at + 1));
  const isWhole = (span: Span | undefined): span is Span =>
    !!span && !isInsideWord(span.start) && !isInsideWord(span.end);
  if (splices) {
    const edits = splices.flatMap(({ node, found, lead, wanted }) => {
      const span = occurrences(found, text, node.item)[lead.split(found).length - 1];
      return isWhole(span) ? { ...span, text: wanted } : [];
    });
    return edits.length === splices.length ? [edits] : [];
  }
  if (!from || !to) return [];
  const [wanted, found] = [from, to].map((words) => words.replace(/^…|…$/g, '')) as [string, string];
  return occurrences(found, text, spanOf(version))
    .filter(isWhole)
    .slice(0, MOST_OCCURRENCES)
    .map((span) => [{ ...span, text: wanted }]);
}
