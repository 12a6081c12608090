// Tables as a word processor or a web page pastes them: a line a row, with tabs between the cells.
import { linesOf, type Line } from '../toolkit/lines.ts';
import { Dealer } from './inline.ts';
import { bulletOf } from './markers.ts';
import type { GridRow, Paragraph, Part } from './parts.ts';

/** A list's number, which a word processor follows with a tab. */
const TABBED_NUMBER = /^\s*(?:\(?[\p{L}\d]{1,5}[.)]|\d+(?:\.\d+)+\.?|[A-Z]+:|\p{L}+ [\dIVX.]+)\t/u;

function columnsOf({ text }: Line, above: number): number {
  const columns = text.split('\t').length;
  if (columns === above && columns > 2) return columns;
  const isListed = bulletOf(text)?.tabbed || (TABBED_NUMBER.test(text) && columns !== above);
  return isListed || !text.trim().includes('\t') ? (columns === above && !isListed ? columns : 1) : columns;
}

function rowOf(line: Line, dealer: Dealer, paragraph: Paragraph): GridRow {
  let start = line.start;
  const cells = line.text.split('\t').map((text): Part[] => {
    const inline = dealer.copyTo(start + text.length, dealer.skipTo(start));
    start += text.length + 1;
    return [{ inline, role: 'paragraph' }];
  });
  return { cells, ...paragraph.inline.spanOf(line.start, line.end) };
}

/** Splits a paragraph around each run of lines that have the same number of cells. */
export function withTabTables(paragraph: Paragraph): Part[] {
  const { inline } = paragraph;
  if (!inline.text.includes('\t')) return [paragraph];
  const lines = linesOf(inline.text);
  const dealer = new Dealer(inline);
  const parts: Part[] = [];
  let dealt = 0;
  for (let first = 0, next = 1; first < lines.length; first = next++) {
    const columns = columnsOf(lines[first]!, 0);
    while (columns > 1 && next < lines.length && columnsOf(lines[next]!, columns) === columns) next++;
    if (next - first < 2) continue;
    const { start } = lines[first]!;
    if (start > dealt) parts.push({ ...paragraph, inline: dealer.copyTo(start) });
    const rows = lines.slice(first, next).map((line) => rowOf(line, dealer, paragraph));
    parts.push({ rows, start: rows[0]!.start, end: rows.at(-1)!.end });
    dealt = lines[next - 1]!.end;
  }
  if (dealt === 0) return [paragraph];
  return [...parts, { ...paragraph, marker: undefined, inline: dealer.copyTo(inline.text.length) }];
}
