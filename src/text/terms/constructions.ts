// Meanings that lie in how a sentence is built, and in no word of it.

import type { Language, Marker } from '../languages/language.ts';
import { overlap, UNKNOWN } from './meaning.ts';
import type { Term } from './term.ts';

const MODALS: readonly Marker[] = ['must', 'may', 'should'];

const asMarker = (term: Term, marker: Marker): Term => ({
  ...term,
  type: 'marker',
  meaning: { ...UNKNOWN, listed: true, markers: [marker] },
});

/** "Should it rain, …" */
function markInvertedCondition(terms: Term[]): void {
  const [first] = terms;
  if (!first?.meaning.uses.includes('conditionVerbs') || terms.at(-1)!.form === '?') return;
  if (terms.some(({ form }) => form === ',')) terms[0] = asMarker(first, 'if');
}

/** "Die Miete ist im Voraus zu zahlen." */
function markDutyByInfinitive(terms: Term[], duty: NonNullable<Language['dutyByInfinitive']>): void {
  for (let start = 0, end = 0; end <= terms.length; end++) {
    if (end < terms.length && !/^[,;:.!?]$/.test(terms[end]!.form)) continue;
    const clause = terms.slice(start, end);
    const at = clause.findIndex(({ type, form }) => type === 'grammar' && duty.auxiliaries.includes(form));
    const hasModal = clause.some(({ meaning }) => overlap(meaning.markers, MODALS));
    if (at >= 0 && !hasModal && duty.infinitive.test(clause.map(({ form }) => form).join(' ')))
      terms[start + at] = asMarker(clause[at]!, 'must');
    start = end + 1;
  }
}

export function markConstructions(terms: Term[], { dutyByInfinitive }: Language): void {
  markInvertedCondition(terms);
  if (dutyByInfinitive) markDutyByInfinitive(terms, dutyByInfinitive);
}
