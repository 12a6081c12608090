/** Words that begin compounds far more often than they begin longer words. */
const COMPOUNDING = new Set(
  'self non well third long short high low full half twenty thirty forty fifty sixty seventy eighty ninety'.split(
    ' ',
  ),
);
const SUFFIX = /^(?:ing|ed|er|est|ly|ness|ment|ments|less|able|ful|ish|age|ance|ant|ive)$/;
const UNSPACED = /[\u0e00-\u0e7f\u2e80-\u9fff\uff00-\uffef]/;

/** How two lines of a paragraph are joined. */
export type Joint = 'space' | 'nothing' | 'drop-hyphen';

/** Joins wrapped lines. A hyphen at a line's end is told from one in a compound by the document's other words. */
export class Joiner {
  private readonly texts: readonly string[];
  private vocabulary: Map<string, number> | undefined;

  constructor(texts: readonly string[]) {
    this.texts = texts;
  }

  between(before: string, after: string): Joint {
    const ending = before.slice(-40);
    if (ending.endsWith('\xad')) return 'drop-hyphen';
    if (UNSPACED.test(ending.slice(-1)) && UNSPACED.test(after.charAt(0))) return 'nothing';
    if (!/[^\s-][-‐]$/.test(ending) || /^(?:and|or|und|oder)\s/.test(after)) return 'space';
    const head = /[\p{L}-]+(?=[-‐]$)/u.exec(ending)?.[0];
    const tail = /^\p{L}+/u.exec(after)?.[0];
    if (!head || !tail || /\p{Ll}\p{Lu}|\p{Lu}\p{Ll}/u.test(head.slice(-1) + tail.slice(0, 2)))
      return 'nothing';
    return this.isCompound(head.toLowerCase(), tail.toLowerCase()) ? 'nothing' : 'drop-hyphen';
  }

  private isCompound(head: string, tail: string): boolean {
    const words = (this.vocabulary ??= this.gatherWords());
    if ((words.get(head + tail) ?? 0) > (words.get(`${head}-${tail}`) ?? 0)) return false;
    if (words.has(`${head}-${tail}`) || head.includes('-') || head.length === 1) return true;
    if (SUFFIX.test(tail)) return false;
    return (
      COMPOUNDING.has(head) || (head.length > 3 && tail.length > 2 && words.has(head) && words.has(tail))
    );
  }

  private gatherWords(): Map<string, number> {
    const words = new Map<string, number>();
    for (const text of this.texts) {
      for (const [word] of text.toLowerCase().matchAll(/\p{L}+(?:[-‐](?: *\n\s*)?\p{L}+)*/gu)) {
        if (!word.includes('\n')) words.set(word, (words.get(word) ?? 0) + 1);
      }
    }
    return words;
  }
}
