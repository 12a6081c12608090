import type { Span } from '../../model/item.ts';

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

export const isBlank = (line: Line): boolean => !/\S/.test(line.text);

/** From the start of the first to the end of the last. */
export const spanOver = (spans: readonly Span[]): Span => ({
  start: spans[0]!.start,
  end: spans.at(-1)!.end,
});

/** The share of a sample's filled lines that match, for telling a format by its content. */
export function shareOfLines(sample: string, pattern: RegExp): number {
  const lines = sample.split('\n', 400).filter((line) => /\S/.test(line));
  return lines.filter((line) => pattern.test(line.slice(0, 1000))).length / Math.max(1, lines.length);
}
