import { linesOf } from '../../formats/toolkit/lines.ts';
import { LINE, type Content } from '../../model/document.ts';
import type { Item, Span } from '../../model/item.ts';

/** A line, or a part of one, as an item; none if it is blank. */
function lineItem(text: string, { start, end }: Span): Item[] {
  const raw = text.slice(start, end);
  const value = raw.trim();
  const from = start + raw.indexOf(value);
  return value === '' ? [] : [{ kind: LINE, values: [value], start: from, end: from + value.length }];
}

/** A text as nothing but its lines. */
export const readLines = (text: string): Content => ({
  items: linesOf(text).flatMap((line) => lineItem(text, line)),
});

function cover(mask: Uint8Array, items: readonly Item[]): void {
  for (const { start, end, children } of items) {
    if (!children?.length) {
      mask.fill(1, start, end);
      continue;
    }
    let [first, last] = [end, start];
    for (const child of children) {
      if (child.start < first) first = child.start;
      if (child.end > last) last = child.end;
    }
    mask.fill(1, start, first).fill(1, last, end);
    cover(mask, children);
  }
}

const IS_WORDY = /[\p{L}\p{N}]/u;
const mayBeWordy = (code: number): boolean =>
  code > 127 || (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);

/** The reader's items and, among them, whatever it did not model, so that no change goes unseen. */
export function withRest(text: string, { items, presentation = [] }: Content): Item[] {
  if (presentation.some(({ start, end }) => start === 0 && end >= text.length)) return items;
  const mask = new Uint8Array(text.length);
  cover(mask, items);
  for (const { start, end } of presentation) mask.fill(1, start, end);

  const rest: Item[] = [];
  const isOpen = (index: number) => mask[index] === 0 && text[index] !== '\n';
  for (let index = 0; index < text.length; index++) {
    if (mask[index] === 1 || !mayBeWordy(text.charCodeAt(index))) continue;
    let start = index;
    while (isOpen(start - 1)) start--;
    while (isOpen(index)) index++;
    if (IS_WORDY.test(text.slice(start, index))) rest.push(...lineItem(text, { start, end: index }));
  }
  if (rest.length === 0) return items;

  const merged: Item[] = [];
  let next = 0;
  for (const item of items) {
    while (next < rest.length && rest[next]!.start < item.start) merged.push(rest[next++]!);
    merged.push(item);
  }
  return merged.concat(rest.slice(next));
}
