/** Words that begin compounds far more often than they begin longer words. */
const COMPOUNDING = new Set(
  'self non well third long short high low full half twenty thirty forty fifty sixty seventy eighty ninety'.split(
    ' ',
  ),
);
const SUFFIX = /^(?:ing|ed|er|est|ly|ness|ment|ments|less|able|ful|ish|age|ance|ant|ive)$/;
const UNSPACED = /[\u0e00-\u0e7f\u2e80-\u9fff\uff00-\uffef]/;

/** From this many different words, a text that splits words has some of them elsewhere in one piece. */
const TELLING_VOCABULARY = 400;
const TELLING_BREAKS = 4;

interface Habits {
  /** How often each word stands whole on a line. */
  words: Map<string, number>;
  /** Word processors seldom split words, and break lines only at the hyphens of compounds. */
  splitsWords: boolean;
}

function habitsOf(texts: readonly string[]): Habits {
  const words = new Map<string, number>();
  const broken: string[] = [];
  for (const text of texts) {
    for (const [word] of text.toLowerCase().matchAll(/\p{L}+(?:[-‐](?: *\n\s*)?\p{L}+)*/gu)) {
      if (word.includes('\n')) broken.push(word.replace(/[-‐] *\n\s*/g, ''));
      else words.set(word, (words.get(word) ?? 0) + 1);
    }
  }
  const isTelling = words.size >= TELLING_VOCABULARY && broken.length >= TELLING_BREAKS;
  return {
    words,
    splitsWords: !isTelling || broken.filter((word) => words.has(word)).length > broken.length * 0.15,
  };
}

/** How two lines of a paragraph are joined. */
export type Joint = 'space' | 'nothing' | 'drop-hyphen';

/** Joins wrapped lines. A hyphen at a line's end is told from one in a compound by the document's other words. */
export class Joiner {
  private readonly texts: readonly string[];
  private habits: Habits | undefined;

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
    const { words, splitsWords } = (this.habits ??= habitsOf(this.texts));
    if ((words.get(head + tail) ?? 0) > (words.get(`${head}-${tail}`) ?? 0)) return false;
    if (!splitsWords || words.has(`${head}-${tail}`) || head.includes('-') || head.length === 1) return true;
    if (SUFFIX.test(tail)) return false;
    return (
      COMPOUNDING.has(head) || (head.length > 3 && tail.length > 2 && words.has(head) && words.has(tail))
    );
  }
}
