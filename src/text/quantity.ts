import type { Conventions } from '../model/item.ts';
import { LANGUAGES } from './languages/all.ts';
import { plainForm } from './plain-form.ts';
import { lexiconOf } from './terms/lexicon.ts';
import { readTerms } from './terms/read-terms.ts';
import type { Term } from './terms/term.ts';

const isUnknownWord = ({ type, meaning }: Term): boolean => type === 'word' && !meaning.listed;

/** The terms in the first language that knows every word, or else in the first of all. */
function termsInAnyLanguage(text: string, conventions: Conventions): Term[] {
  let first: Term[] | undefined;
  for (const language of LANGUAGES) {
    if (language.script && !text.match(language.script)) continue;
    const terms = readTerms(text, lexiconOf(language), conventions);
    if (!terms.some(isUnknownWord)) return terms;
    first ??= terms;
  }
  return first!;
}

function canonicalTerms(terms: readonly Term[]): string[] {
  return terms.flatMap((term, index) => {
    const [previous, following] = [terms[index - 1]?.value, terms[index + 1]?.value];
    if (previous && following && (term.form === '-' || term.key === 'to')) return ['to'];
    if (term.form === '.' && !following) return [];
    return [term.type === 'marker' ? term.meaning.markers[0]! : term.key];
  });
}

/** One spelling for every way to write an amount with its unit, or nothing if the text holds no amount. */
export function canonicalQuantity(text: string, conventions?: Conventions): string | undefined {
  const terms = termsInAnyLanguage(plainForm(text), { decimalMark: '.', ...conventions });
  return terms.some(({ value }) => value) ? canonicalTerms(terms).join(' ') : undefined;
}
