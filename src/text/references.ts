// Finds where a text cites its own numbered parts, as against those of a statute or another document.

import { LANGUAGES } from './languages/all.ts';
import { listOf, type Language } from './languages/language.ts';

type CitingList = keyof NonNullable<Language['citing']>;

/** The words of every language, since a document cites foreign law in that law's words. */
const wordsOf = (list: CitingList, languages = LANGUAGES): string[] => [
  ...new Set(languages.flatMap(({ citing }) => listOf(citing?.[list]))),
];

const patternOf = (word: string): string => word.replaceAll('.', '\\.').replace(/^-/, '\\p{L}*');
const anyOf = (list: CitingList): string => `(?:${wordsOf(list).map(patternOf).join('|')})`;

/** What any language calls a numbered part of a document. */
export const DIVISIONS = wordsOf('divisions');

const NUMBER = String.raw`(?:\d{1,3}(?:\.\d{1,3})*|[IVX]{1,5})\b`;
const AND = '(?:,| and| or| to|-) ?';
const REFERENCE = new RegExp(
  String.raw`(?<!\p{L})${anyOf('divisions')}s? ?${NUMBER}(?:${AND}${NUMBER})*(?!\.\d)`,
  'giu',
);
const CITED_NUMBER = new RegExp(String.raw`\b${NUMBER}`, 'g');

/** "(1)(b) and (2)", " Abs. 2 Satz 1". */
const SUBDIVISIONS = new RegExp(
  String.raw`^(?:(?:${AND}| )?\d{0,3}\(\w{1,4}\)|,? ${anyOf('subdivisions')} ?\w{1,3}\b)*`,
  'iu',
);
const SOURCE = new RegExp(String.raw`^,? (${anyOf('sourceJoiners')})(?:(?<=')| )(\p{L}+)`, 'u');
/** After these, a capital shows a name. */
const NAME_JOINERS = wordsOf(
  'sourceJoiners',
  LANGUAGES.filter(({ capitalisesNouns }) => !capitalisesNouns),
);
const OWN_NAME = new RegExp(`^${anyOf('ownNames')}$`, 'iu');
const LAW = new RegExp(`^${anyOf('laws')}$`, 'iu');
const ABBREVIATION = /^\p{Lu}[\p{L}.]{0,4}\p{Lu}/u;
const REACH = 80;

/** "Section 5(2) of the Companies Act", "§ 5 Abs. 2 BGB", "GDPR Article 6". */
function isOfOtherDocument(before: string, after: string): boolean {
  const rest = after.replace(SUBDIVISIONS, '');
  const [, joiner = '', source = ''] = SOURCE.exec(rest) ?? [];
  const isNamed = NAME_JOINERS.includes(joiner) && /^\p{Lu}/u.test(source);
  if (source) return LAW.test(source) || (isNamed && !OWN_NAME.test(source));
  // In a passage of capitals, every word looks like an abbreviation.
  if (!/\p{Ll}/u.test(before + after)) return false;
  if (rest.startsWith(' ') && ABBREVIATION.test(rest.slice(1))) return true;
  const lead = /(\p{Lu}\p{L}*|(?:\p{Lu}\.){2,}) $/u.exec(before)?.[1] ?? '';
  return ABBREVIATION.test(lead) || LAW.test(lead);
}

/** Calls `replace` for each of its own numbers that the text cites, and gives the text with the answers. */
export function recite(text: string, replace: (number: string, reference: string) => string): string {
  return text.replace(REFERENCE, (reference, start: number) => {
    const end = start + reference.length;
    return isOfOtherDocument(text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH))
      ? reference
      : reference.replace(CITED_NUMBER, (number) => replace(number, reference));
  });
}
