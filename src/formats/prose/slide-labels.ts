// A presentation comes back from a chat as an outline, whose labels are not part of the slides.
import type { Item } from '../../model/item.ts';
import { isSentence } from '../../model/prose.ts';
import { without } from './inline.ts';
import { isGrid, type Part } from './parts.ts';

const SLIDE_NUMBER = /^[\s[]*Slide \d+(?: of \d+)?(?:[:.\]]|\s[-–—]|\s*$)\s*/i;
const LABEL = /^\s*(?:(?:speaker |presenter )?(notes?)|(?:sub)?title|content|body|bullets)(?::\s*|\s*$)/i;

/** The parts as they are, unless the original is a presentation. A label that it has too is part of the text. */
export function withoutSlideLabels(parts: readonly Part[], original: readonly Item[] = []): readonly Part[] {
  if (!original.some((item) => isSentence(item) && item.block.group?.kind.name === 'slide')) return parts;
  const openingOf = (text: string): string => text.trim().slice(0, 12).toLowerCase();
  const own = new Set(original.filter(isSentence).map(({ values }) => openingOf(values[0]!)));
  let isNotes = false;
  return parts.map((part) => {
    if (isGrid(part)) return part;
    const { text } = part.inline;
    const isOwn = own.has(openingOf(text));
    const number = isOwn ? '' : (SLIDE_NUMBER.exec(text)?.[0] ?? '');
    const [label = '', notes] = isOwn ? [] : (LABEL.exec(text.slice(number.length)) ?? []);
    if (number || label || part.role === 'heading') isNotes = notes !== undefined;
    const inline = without(part.inline, [{ start: 0, end: number.length + label.length }]);
    return {
      ...part,
      inline,
      ...(number && { role: 'heading' }),
      ...(isNotes && { feature: 'speaker notes' }),
    };
  });
}
