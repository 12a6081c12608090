// What the readers of data and science formats share in making items.
import { COMMENT, LINE, type Problem } from '../../model/document.ts';
import { InputError } from '../../model/errors.ts';
import type { Field, FieldType, Item, Kind, Span } from '../../model/item.ts';
import { LIMITS } from '../../model/limits.ts';
import { oneLine } from './scalars.ts';

const propertyKinds = new Map<string, Kind>();
const MOST_KINDS_KEPT = 10_000;

/** The kind of a named part of a record, such as its "elevation". */
export function propertyKind(name: string, type: FieldType = 'exact', list?: Field['list']): Kind {
  const id = `${type} ${list} ${name}`;
  let kind = propertyKinds.get(id);
  if (!kind) {
    if (propertyKinds.size >= MOST_KINDS_KEPT) propertyKinds.clear();
    kind = { name, detail: true, fields: [{ name: 'value', type, main: true, list, decimalMark: '.' }] };
    propertyKinds.set(id, kind);
  }
  return kind;
}

/** An item of one value. `written` is how the user spelled it. */
export function single(kind: Kind, { start, end }: Span, value: string, written = value): Item {
  return written === value
    ? { kind, values: [value], start, end }
    : { kind, values: [value], shown: [written], start, end };
}

export const comment = (span: Span, words: string): Item => single(COMMENT, span, oneLine(words));

/** Text that could not be read as its format, and is compared as it stands. */
export const stray = (span: Span, text: string): Item => single(LINE, span, oneLine(text));

export const broken = ({ start, end }: Span, message: string): Problem => ({
  type: 'syntax',
  message,
  start,
  end,
});

export const breach = ({ start, end }: Span, message: string): Problem => ({
  type: 'rule',
  message,
  start,
  end,
});

/** For a reader whose items hold all the content, so that whatever lies between them is markup. */
export const allOf = (text: string): Span[] => [{ start: 0, end: text.length }];

export const inReadingOrder = <T extends Span>(spans: T[]): T[] => spans.sort((a, b) => a.start - b.start);

/** Puts each of `extras`, which are in reading order, into the innermost item that surrounds it. */
export function woven(items: Item[], extras: readonly Item[]): Item[] {
  if (extras.length === 0) return items;
  const result: Item[] = [];
  let next = 0;
  for (const item of items) {
    while (next < extras.length && extras[next]!.start < item.start) result.push(extras[next++]!);
    const firstInside = next;
    while (next < extras.length && extras[next]!.end <= item.end) next++;
    if (next > firstInside) item.children = woven(item.children ?? [], extras.slice(firstInside, next));
    result.push(item);
  }
  return result.concat(extras.slice(next));
}

export function refuseIfTooDeep(depth: number, title: string): void {
  if (depth <= LIMITS.depth) return;
  throw new InputError(
    'too-large',
    `${title} is nested more than ${LIMITS.depth} levels deep, which is more than can be checked. Check its inner part by itself.`,
  );
}

/** Counts what shorthands add to a document, and refuses it once that passes the limit. */
export function expansionMeter(title: string, shorthands: string): (added: number) => void {
  let total = 0;
  return (added) => {
    total += added;
    if (total <= LIMITS.expansion) return;
    throw new InputError(
      'too-large',
      `The ${shorthands} in ${title} expand to more than can be checked. Remove the ones that repeat each other, and try again.`,
    );
  };
}
