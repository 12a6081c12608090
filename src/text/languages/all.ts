import { arabic } from './arabic.ts';
import { chinese } from './chinese.ts';
import { english } from './english.ts';
import { french } from './french.ts';
import { german } from './german.ts';
import { japanese } from './japanese.ts';
import { listOf, type Language } from './language.ts';
import { spanish } from './spanish.ts';

/** Of equally likely languages, the first wins. Japanese comes before Chinese, whose characters it shares. */
export const LANGUAGES: readonly Language[] = [english, german, french, spanish, japanese, chinese, arabic];

/** Any other language: digits, symbols and names are still read, and every word counts as content. */
export const UNLISTED: Language = {
  id: 'other',
  decimalMark: ',',
  dayFirst: true,
  cardinals: '',
  magnitudes: '',
  units: '',
  markers: {},
};

/** The same, in the scripts whose writers use a decimal point. */
export const UNLISTED_WITH_POINT: Language = { ...UNLISTED, decimalMark: '.' };

/** The fillers, grammar words and markers of any language. A line that ends with one probably goes on. */
export const SMALL_WORDS: ReadonlySet<string> = new Set(
  LANGUAGES.flatMap(({ fillers, grammar, markers }) =>
    [fillers, grammar, ...Object.values(markers)].flatMap(listOf),
  ),
);
