// A paste of a document with footnotes writes their marks as [1] or ¹, and the notes as paragraphs that begin so.
import type { Item, Span } from '../../model/item.ts';
import { without } from './inline.ts';
import { isGrid, type Paragraph, type Part } from './parts.ts';

const RAISED = String.raw`(?<=\p{L}{3}|[^\p{L}\p{N}\s])[⁰¹²³⁴-⁹]{1,9}`;
/** Copied from a PDF, a mark is a plain figure that clings to the word before it. */
const CLINGING = String.raw`(?<=[\p{L}_]{2}[.,;:)\]”’"]{0,5})\d{1,9}(?:,\d{1,3}){0,3}(?![\p{L}\d]|[.,]\d)`;
/** In "since 2005.4 The", only the original can tell a mark from a decimal. */
const AFTER_FIGURE = String.raw`(?<=\d\.)\d{1,9}(?=\s+[\p{Lu}“"]|\s*$)`;
const MARK = new RegExp(String.raw` ?\[\^?(\d{1,3})\]|(${RAISED}|${CLINGING}|(${AFTER_FIGURE}))`, 'gu');
const ENDING_LENGTH = 12;
const NOTE = /^\s*(?:\[\^?(\d{1,3})\]:?|([⁰¹²³⁴-⁹]{1,3}))\s*(?=\S)/;
const NOTES_HEADING = /^\s*(?:foot|end)?notes:?\s*$/i;
/** How many marks in a row may have been lost, for the next still to be known by its number. */
const LONGEST_GAP = 5;

const numberIn = (found: RegExpExecArray): number => Number(found[1] ?? found[2]!.normalize('NFKC'));
const keyOf = ({ 0: mark, 1: bracketed, input, index }: RegExpExecArray): string =>
  bracketed ? `[${bracketed}]` : input.slice(Math.max(0, index - 3), index) + mark;

/** The last of the marks that stand side by side, as in "1819" or "18,19", if they go on from `latest`. */
function lastMarkIn(found: RegExpExecArray, latest: number): number | undefined {
  const digits = (found[1] ?? found[2]!).normalize('NFKC').replaceAll(',', '');
  for (let first = latest + 1; first <= latest + LONGEST_GAP; first++) {
    let [run, last] = [String(first), first];
    while (run.length < digits.length && !found[1]) run += ++last;
    if (run === digits && (last === first || first === latest + 1)) return last;
  }
  return undefined;
}

/**
 * The parts as they are, unless the original has footnotes. A mark counts if its number is one of theirs and comes in
 * order, and if the original does not have it as text.
 */
export function withTypedNotes(parts: readonly Part[], original: readonly Item[] = []): readonly Part[] {
  const count = new Set(original.filter(({ feature }) => feature === 'footnotes').map(({ place }) => place))
    .size;
  if (count === 0) return parts;
  const texts = original.flatMap((item) => item.children ?? item).flatMap(({ values }) => values);
  const own = new Set(texts.flatMap((text) => [...text.matchAll(MARK)].map(keyOf)));
  const endings = new Set(texts.map((text) => text.slice(-ENDING_LENGTH)));
  let latest = 0;

  const withoutMarks = (paragraph: Paragraph): Paragraph => {
    const marks: Span[] = [];
    for (const found of paragraph.inline.text.matchAll(MARK)) {
      const number = lastMarkIn(found, latest);
      if (number === undefined || number > count || own.has(keyOf(found))) continue;
      if (found[3] && !endings.has(found.input.slice(Math.max(0, found.index - ENDING_LENGTH), found.index)))
        continue;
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
