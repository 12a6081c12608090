import type { Part } from '../../model/audit.ts';
import { unmarked, type Marked, type Stretch } from '../../model/marks.ts';
import type { Quotation } from '../../model/view.ts';
import { cut } from '../../model/wording.ts';
import { joinedUp, markWords } from './marking.ts';

/** Unchanged characters kept on either side of a change. */
const CONTEXT = 60;
/** Of a passage that is missing or invented as a whole; the documents show the rest. */
const LONGEST_CHANGE = 220;
/** With more separate changes than this, or longer replacements, two texts read better than one. */
const MOST_MERGED = { changes: 3, characters: 40 };

/** Where `from` stands in the first quotation, if putting `to` there gives the second. */
function spotOf({ before = '', after = '', from, to }: Part): number | undefined {
  if (!from || to === undefined) return undefined;
  for (let at = before.indexOf(from); at >= 0; at = before.indexOf(from, at + 1)) {
    if (before.slice(0, at) + to + before.slice(at + from.length) === after) return at;
  }
  return undefined;
}

/** Both quotations in full. */
export function markedQuotes(change: Part): Marked {
  const { kind, before = '', after = '', from = '', to = '' } = change;
  // What has only moved may be quoted on one side, yet no word of it is gone.
  if (kind === 'moved' && !(before && after)) return unmarked(before, after);
  const at = spotOf(change);
  if (at === undefined) return markWords(before, after);
  // In a row such as "bolt,4,120", only the change itself tells one cell from the number 4,120.
  const [head, tail] = [before.slice(0, at), before.slice(at + from.length)];
  return joinedUp([...unmarked(head, head), ...markWords(from, to), ...unmarked(tail, tail)]);
}

function shortened(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length <= CONTEXT * (isFirst || isLast ? 1.4 : 2.4)) return text;
  const start = text.slice(0, CONTEXT).replace(/\s\S{0,20}$|[\ud800-\udbff]$/, '');
  const end = text.slice(-CONTEXT).replace(/^\S{0,20}\s|^[\udc00-\udfff]/, '');
  if (isLast) return `${start}…`;
  return isFirst ? `…${end}` : `${start} … ${end}`;
}

/** A change as a list shows it: with little around it, and in one line where that reads well. */
export function quotationOf(change: Part): Quotation {
  const whole = markedQuotes(change);
  const marked = whole.map(({ before, after, changed }, at) => {
    const shorten = (text: string) =>
      changed ? cut(text, LONGEST_CHANGE) : shortened(text, at === 0, at === whole.length - 1);
    return { before: shorten(before), after: shorten(after), changed };
  });
  const changes = whole.filter(({ changed }) => changed);
  const isBrief = ({ before, after }: Stretch) =>
    Math.min(before.length, after.length) <= MOST_MERGED.characters;
  return { marked, merged: changes.length <= MOST_MERGED.changes && changes.every(isBrief) };
}
