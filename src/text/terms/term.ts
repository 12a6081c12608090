import type { Span } from '../../model/item.ts';
import type { Meaning } from './meaning.ts';

/** A number, amount, date or time. */
export interface Value {
  /** Equal for equal values, however they are written. */
  key: string;
  /** What it measures: a unit, or `number`, `ordinal`, `date` or `time`. */
  measure: string;
  /** The keys of values that say less, or that it may be: "30 days" may be a bare "30". */
  readings: readonly string[];
  /** It may be no value at all: "one of them", "a day". */
  vague: boolean;
}

/** The smallest part of a sentence that has a meaning: a word, a set phrase, a value or a mark. */
export interface Term extends Span {
  type: 'word' | 'value' | 'code' | 'marker' | 'grammar' | 'mark';
  /** Equal where two terms differ in presentation alone. */
  form: string;
  /** Equal for inflections of one word, too. */
  key: string;
  meaning: Meaning;
  value: Value | undefined;
  /** Whether its capital shows it to be a name; `perhaps` at the start of a sentence. */
  name: 'yes' | 'perhaps' | 'no';
  hyphenated: boolean;
}

export const isContent = ({ type }: Term): boolean => type === 'word' || type === 'value' || type === 'code';

/** A value or code that a reader would take for one. */
export const isFigure = (term: Term): boolean => term.type === 'code' || term.value?.vague === false;
