import { LANGUAGES, UNLISTED } from './all.ts';
import { listOf, type Language } from './language.ts';

export const SAMPLE_LENGTH = 4000;
/** In running text of a listed language, at least this share of the words are its small words. */
const LEAST_SHARE = 0.12;
/** Fewer words may lack small words by chance, as a heading or a list does. */
const TELLING_LENGTH = 12;

let languagesBySmallWord: Map<string, number[]> | undefined;

function indexSmallWords(): Map<string, number[]> {
  const index = new Map<string, number[]>();
  LANGUAGES.forEach(({ fillers, grammar, markers: { not, and, or, must, may, if: condition } }, rank) => {
    for (const word of new Set([fillers, grammar, not, and, or, must, may, condition].flatMap(listOf)))
      index.set(word, [...(index.get(word) ?? []), rank]);
  });
  return index;
}

/** The language that most of the text is in. Text that gives no sign is taken for English. */
export function detectLanguage(text: string): Language {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  const words = sample.match(/\p{L}+/gu) ?? [];
  const isAscii = !/[^\0-\x7f]/.test(sample);
  const byScript =
    !isAscii &&
    LANGUAGES.find(({ script }) => script && (sample.match(script)?.length ?? 0) * 2 > words.length);
  if (byScript) return byScript;

  languagesBySmallWord ??= indexSmallWords();
  const votes = LANGUAGES.map(() => 0);
  for (const word of words) for (const rank of languagesBySmallWord.get(word) ?? []) votes[rank]!++;
  const most = Math.max(...votes);
  if (words.length < TELLING_LENGTH || most >= words.length * LEAST_SHARE)
    return LANGUAGES[votes.indexOf(most)]!;
  const unusual = words.filter((word) => /[^a-z]/.test(word)).length;
  return unusual > words.length / 20 ? UNLISTED : LANGUAGES[0]!;
}
