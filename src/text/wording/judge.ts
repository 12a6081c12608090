import type { Severity } from '../../model/audit.ts';
import { inQuotes } from '../../model/wording.ts';
import { plainForm } from '../plain-form.ts';
import { wordsOf } from '../words.ts';

/** One way in which a text differs from its original. */
export interface Reason {
  severity: Severity;
  /** Reads after a colon: `“30 days” became “45 days”`. */
  clause: string;
  from?: string;
  to?: string;
  /** The same for the same change, however the words around it were put. */
  signature: string;
  /** From 0 to 1, for wording to read. */
  doubt?: number;
}

export interface WordingOptions {
  /** The texts are in different languages. */
  translated?: boolean;
  protectedWords?: readonly string[];
}

/** How `after` differs from `before`, the gravest first. Empty if they differ only in presentation. */
export function judgeWording(before: string, after: string, options: WordingOptions = {}): Reason[] {
  if (plainForm(before) === plainForm(after)) return [];
  const [old, fresh] = [wordsOf(before), wordsOf(after)];
  const [oldWords, freshWords] = [new Set(old), new Set(fresh)];
  const from = old.filter((word) => !freshWords.has(word)).join(' ');
  const to = fresh.filter((word) => !oldWords.has(word)).join(' ');
  const signature = fresh.join(' ');
  if (/\d/.test(from + to)) {
    return [{ severity: 'serious', clause: `${inQuotes(from)} became ${inQuotes(to)}`, from, to, signature }];
  }
  if (options.translated) return [];
  return old.join(' ') === signature
    ? [{ severity: 'minor', clause: 'the capitals or punctuation changed', signature }]
    : [{ severity: 'review', clause: 'the wording changed', signature }];
}
