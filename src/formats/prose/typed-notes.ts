// A paste of a document with footnotes writes their marks as [1] or ¹, and the notes as paragraphs that begin so.
import type { Item, Span } from '../../model/item.ts';
import { without } from './inline.ts';
import { isGrid, type Paragraph, type Part } from './parts.ts';

const RAISED = String.raw`(?<=\p{L}{3}|[^\p{L}\p{N}\s])[⁰¹²³⁴-⁹]{1,3}`;
/** Copied from a PDF, a mark is a plain figure that clings to the word before it. */
const CLINGING = String.raw`(?<=[\p{L}_]{2}[.,;:)\]”’"]{0,5})\d{1,3}(?![\p{L}\d]|[.,]\d)`;
const MARK = new RegExp(String.raw` ?\[\^?(\d{1,3})\]|(${RAISED}|${CLINGING})`, 'gu');
const NOTE = /^\s*(?:\[\^?(\d{1,3})\]:?|([⁰¹²³⁴-⁹]{1,3}))\s*(?=\S)/;
const NOTES_HEADING = /^\s*(?:foot|end)?notes:?\s*$/i;
/** How many marks in a row may have been lost, for the next still to be known by its number. */
const LONGEST_GAP = 5;

const numberIn = (found: RegExpExecArray): number => Number(found[1] ?? found[2]!.normalize('NFKC'));
const withWordBefore = ({ 0: mark, input, index }: RegExpExecArray): string =>
  input.slice(Math.max(0, index - 3), index) + mark;

/**
 * The parts as they are, unless the original has footnotes. A mark counts if its number is one of theirs and comes in
 * order, and if the original does not have it as text.
 */
export function withTypedNotes(parts: readonly Part[], original: readonly Item[] = []): readonly Part[] {
  const count = new Set(original.filter(({ feature }) => feature === 'footnotes').map(({ place }) => place))
    .size;
  if (count === 0) return parts;
  const texts = original.flatMap((item) => item.children ?? item).flatMap(({ values }) => values);
  const own = new Set(
    texts.flatMap((text) =>
      [...text.matchAll(MARK)].map((found) => (found[1] ? `[${found[1]}]` : withWordBefore(found))),
    ),
  );
  let latest = 0;

  const withoutMarks = (paragraph: Paragraph): Paragraph => {
    const marks: Span[] = [];
    for (const found of paragraph.inline.text.matchAll(MARK)) {
      const number = numberIn(found);
      const isOwn = own.has(found[1] ? `[${number}]` : withWordBefore(found));
      if (isOwn || number <= latest || number > Math.min(count, latest + LONGEST_GAP)) continue;
      latest = number;
      marks.push({ start: found.index, end: found.index + found[0].length });
    }
    return marks.length > 0 ? { ...paragraph, inline: without(paragraph.inline, marks) } : paragraph;
  };
  const noteAt = (part: Part | undefined): RegExpExecArray | undefined => {
    const found = part && !isGrid(part) ? NOTE.exec(part.inline.text) : null;
    return found && numberIn(found) <= latest && !own.has(`[${numberIn(found)}]`) ? found : undefined;
  };
  const visit = (part: Part, index: number, siblings: readonly Part[]): Part[] => {
    if (isGrid(part))
      return [
        {
          ...part,
          rows: part.rows.map((row) => ({ ...row, cells: row.cells.map((cell) => cell.flatMap(visit)) })),
        },
      ];
    if (NOTES_HEADING.test(part.inline.text) && noteAt(siblings[index + 1])) return [];
    const note = noteAt(part);
    if (!note) return [withoutMarks(part)];
    const inline = without(part.inline, [{ start: 0, end: note[0].length }]);
    return [{ inline, role: 'note', place: `Footnote ${numberIn(note)}`, feature: 'footnotes' }];
  };
  return parts.flatMap(visit);
}
