import type { Span } from '../model/item.ts';

/** Its span leaves out the line end. */
export interface Line extends Span {
  text: string;
}

export function linesOf(text: string, { start, end }: Span = { start: 0, end: text.length }): Line[] {
  const lines: Line[] = [];
  for (let from = start; from < end;) {
    const lineEnd = text.indexOf('\n', from);
    const to = lineEnd < 0 || lineEnd > end ? end : lineEnd;
    lines.push({ text: text.slice(from, to), start: from, end: to });
    from = to + 1;
  }
  return lines;
}
