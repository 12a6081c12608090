import { groupsOf, listOf, type Language } from './language.ts';

const SHORTEST_STEM = 3;
const SHORT_SYLLABLE = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
const DOUBLED_CONSONANT = /..([^aeiou])\1$/;

/** Reduces a word in lower case to what its inflections share. */
export class Stemmer {
  readonly #plainForms = new Map<string, string>();
  readonly #prefixes: string[];
  readonly #endings: string[][];
  readonly #silentE: boolean;

  constructor({ irregular, prefixes, endings, silentE = false }: Language) {
    for (const forms of groupsOf(irregular).map(listOf)) {
      for (const form of forms) this.#plainForms.set(form, forms[0]!);
    }
    this.#prefixes = listOf(prefixes);
    this.#endings = listOf(endings).map((ending) => ending.split('>'));
    this.#silentE = silentE;
  }

  /** "pay" for "paid"; a regular form as it is. */
  plainForm(word: string): string {
    return this.#plainForms.get(word) ?? word;
  }

  stem(inflected: string): string {
    let word = this.plainForm(inflected);
    const prefix = this.#prefixes.find((start) => word.startsWith(start));
    if (prefix && word.length - prefix.length >= SHORTEST_STEM) word = word.slice(prefix.length);
    for (const [ending = '', replacement = ''] of this.#endings) {
      if (!word.endsWith(ending) || word.length - ending.length + replacement.length < SHORTEST_STEM)
        continue;
      word = word.slice(0, -ending.length) + replacement;
      if (this.#silentE && /^[ei]/.test(ending) && !replacement && SHORT_SYLLABLE.test(word))
        return `${word}e`;
      break;
    }
    return this.#silentE && DOUBLED_CONSONANT.test(word) ? word.slice(0, -1) : word;
  }
}
