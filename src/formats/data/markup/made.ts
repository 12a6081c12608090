// Elements that stand for what a format's other syntaxes write in their own way.
import type { Span } from '../../../model/item.ts';
import type { XmlElement, XmlNode, XmlText } from './node.ts';

export const madeText = (type: XmlText['type'], { start, end }: Span, text: string): XmlText => ({
  type,
  text,
  start,
  end,
});

/** The attributes take up no room of their own, and stand at the element's start. */
export function madeElement(
  name: string,
  span: Span,
  content: string | XmlNode[],
  attributes: Record<string, string> = {},
): XmlElement {
  const { start, end } = span;
  return {
    type: 'element',
    name,
    namespace: '',
    attributes: Object.entries(attributes).map(([key, value]) => ({
      name: key,
      namespace: '',
      value,
      start,
      end: start,
    })),
    children: typeof content === 'string' ? [madeText('text', span, content)] : content,
    start,
    end,
  };
}

/** Finds the parts of a stretch in turn, so that each has a span of its own. */
export function partFinder(text: string, { start, end }: Span): (part: string) => Span {
  const stretch = text.slice(start, end);
  let at = 0;
  return (part) => {
    const found = stretch.indexOf(part, at);
    if (found < 0) return { start: start + at, end: start + at };
    at = found + part.length;
    return { start: start + found, end: start + at };
  };
}
