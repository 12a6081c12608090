import type { Item } from '../../model/item.ts';
import { isSentence, type Sentence } from '../../model/prose.ts';

const openingsOf = (items: readonly Item[]): Sentence[] =>
  items.filter(isSentence).filter(({ block }, index, sentences) => block !== sentences[index - 1]?.block);
const asNumbered = ({ block, values }: Sentence): string => `${block.number} ${values[0]}`;

/** Markdown and HTML have no clause 4.2, only an entry 2 under an entry 4. It is given that number if the original has it. */
export function completeNumbers(items: readonly Item[], original: readonly Item[] = []): void {
  const theirs = openingsOf(original).filter(({ block }) => block.number);
  const numbers = new Set(theirs.map(({ block }) => block.number));
  const unchanged = new Set(theirs.map(asNumbered));
  /** By the depth of their list; a heading's stands first. */
  const open: (string | undefined)[] = [];
  for (const sentence of openingsOf(items)) {
    const { block } = sentence;
    if (block.role !== 'heading' && !block.number) continue;
    const depth = block.role === 'heading' ? 0 : (block.level ?? 1);
    open.length = depth;
    const whole = `${open.findLast(Boolean)}.${block.number}`;
    if (/^\d+$/.test(block.number ?? '') && numbers.has(whole) && !unchanged.has(asNumbered(sentence)))
      block.number = whole;
    open[depth] = block.number;
  }
}
