import { isDecimal, readsAsProse } from '../scalars.ts';
import type { Value } from './value.ts';

const LOOKS_LIKE_LITERAL = /^(?:true|false|null|NaN|-?Infinity|\{\}|\[\]|)$|^[\s"!*]|\s$|\n/;

export const isProse = ({ type, text }: Value): boolean => type === 'string' && readsAsProse(text);

/** A value on one line. A string that could pass for something else is quoted: the text "1" is not the number 1. */
export function spellingOf({ type, text, members }: Value): string {
  if (members) return members.length > 0 ? text : text + (type === 'array' ? '[]' : '{}');
  const isAmbiguous = type === 'string' && (LOOKS_LIKE_LITERAL.test(text) || isDecimal(text));
  return isAmbiguous ? JSON.stringify(text) : text;
}
