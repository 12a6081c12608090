import type { Field, Item, Kind, Span } from '../../model/item.ts';

/** Fields that are compared character for character, once the reader has evened out their spelling. */
export const exact = (...names: string[]): Field[] => names.map((name) => ({ name, type: 'exact' }));

export const keyed = (name: string): Field => ({ name, type: 'exact', key: true });

/** Finds the item again, and is compared through its details or not at all. */
export const IDENTITY: Field = { name: 'identity', type: 'label', key: true };

/** A record that is placed as it is named. */
export function unit(
  kind: Kind,
  { start, end }: Span,
  name: string,
  values: string[],
  children?: Item[],
): Item {
  const place = name.replace(/^(?:the )?(.)/, (_, first: string) => first.toUpperCase());
  return { kind, values, name, place, children, start, end };
}

/** Adds a child, and widens the parent's span to take it in. */
export function adopt(parent: Item, child: Item): void {
  (parent.children ??= []).push(child);
  parent.end = Math.max(parent.end, child.end);
}

/** Splits numbers that fill their columns, and so have run together. */
export function inColumns(digits: string, width: number): string[] {
  const first = digits.length % width || width;
  const numbers = [digits.slice(0, first)];
  for (let at = first; at < digits.length; at += width) numbers.push(digits.slice(at, at + width));
  return numbers;
}
