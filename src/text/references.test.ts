import { expect, test } from 'vitest';
import { recite } from './references.ts';

const marked = (text) => recite(text, () => '#');

test.each([
  ['See clauses 3, 4.2 and 7.', 'See clauses #, # and #.'],
  ['Section 5(b) of this Agreement applies.', 'Section #(b) of this Agreement applies.'],
  ['Subject to Article IV of the Lease, pay.', 'Subject to Article # of the Lease, pay.'],
  ['Under clause 5, IBM shall pay.', 'Under clause #, IBM shall pay.'],
  ['Under clause 5 the Supplier shall pay.', 'Under clause # the Supplier shall pay.'],
  ['EXCEPT IN SECTION 9 WE ARE NOT LIABLE.', 'EXCEPT IN SECTION # WE ARE NOT LIABLE.'],
  ['Wenn nach § 5 der Mieter kündigt.', 'Wenn nach § # der Mieter kündigt.'],
  ['Repeat step 2 of the method.', 'Repeat step # of the method.'],
  ['They act under the Act. Clause 2 applies.', 'They act under the Act. Clause # applies.'],
  ['Es gilt § 3 Abs. 2 des Mietvertrags.', 'Es gilt § # Abs. 2 des Mietvertrags.'],
  ["Voir l'article 4 du présent contrat.", "Voir l'article # du présent contrat."],
  ['Según la cláusula 6 del Contrato.', 'Según la cláusula # del Contrato.'],
])('a document cites its own parts: %s', (text, expected) => {
  expect(marked(text)).toBe(expected);
});

test.each([
  'Section 5 of the Companies Act applies.',
  'It is defined in section 12(7) of the Act.',
  'It is made under section 6(1)(b) and (2) of that Act.',
  'See sections 4(1) and 5(2) of the Act.',
  'Article 6 of Regulation 2016/679 applies.',
  'Article 28(3) GDPR applies.',
  'GDPR Article 6 applies.',
  'Claims under 15 U.S.C. § 78 are kept.',
  'Civil Code Section 12 is waived.',
  'Es gilt § 5 Abs. 2 Satz 1 BGB.',
  'Es gilt § 2 des Bundesurlaubsgesetzes.',
  "Selon l'article 3, alinéa 2, de la loi du 6 juillet.",
  "Selon l'article 9 du code civil.",
  'Según el artículo 17 de la Ley de Arrendamientos.',
])('a part of another document is left alone: %s', (text) => {
  expect(marked(text)).toBe(text);
});
