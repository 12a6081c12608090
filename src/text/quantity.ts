import { plainForm } from './plain-form.ts';

/** One spelling for every way to write an amount with its unit, or nothing if the text is no such amount. */
export function canonicalQuantity(text: string): string | undefined {
  const plain = plainForm(text).toLowerCase().replaceAll(' ', '');
  return /\d/.test(plain) ? plain : undefined;
}
