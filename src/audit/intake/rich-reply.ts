// A reply that was selected in a chat window comes as HTML, with the greeting and the sign-off as paragraphs.
import { unwrapReply, type Reply } from './chat.ts';

/** How a browser begins the clipboard's HTML. */
const CLIPBOARD = /^\s*(?:<meta |<html>\s*<body>\s*<!--StartFragment)/;
const PARAGRAPH = /<p[\s>][^]{0,6000}?<\/p>/y;

const textOf = (html: string): string =>
  html
    .replace(/<[^<>]*>/g, '')
    .replace(/&#39;|&rsquo;/g, '’')
    .replace(/\s+/g, ' ')
    .trim();

function paragraphAt(html: string, start: number): string {
  PARAGRAPH.lastIndex = Math.max(0, start);
  return PARAGRAPH.exec(html)?.[0] ?? '';
}

/** Nothing, unless the text is such HTML and its first or last paragraph is the chat's own. */
export function unwrapRichReply(html: string, related?: string): Reply | undefined {
  if (!CLIPBOARD.test(html)) return undefined;
  const firstAt = html.search(/<p[\s>]/);
  const lastAt = Math.max(html.lastIndexOf('<p>'), html.lastIndexOf('<p '));
  const [first, last] = [paragraphAt(html, firstAt), paragraphAt(html, lastAt)];
  const opening = first !== '' && textOf(html.slice(0, firstAt)) === '' ? first : '';
  const closing =
    last !== '' && lastAt > firstAt && textOf(html.slice(lastAt + last.length)) === '' ? last : '';
  const { setAside } = unwrapReply(`${textOf(opening) || '…'}\n\n…\n\n${textOf(closing)}`, related);
  if (setAside.length === 0) return undefined;

  // Its line ends stay, so that the lines of the rest keep their numbers.
  const without = (text: string, paragraph: string, at: number): string =>
    setAside.includes(textOf(paragraph))
      ? text.slice(0, at) + paragraph.replace(/[^\n]/g, '') + text.slice(at + paragraph.length)
      : text;
  return {
    files: [{ text: without(without(html, closing, lastAt), opening, firstAt), firstLine: 1 }],
    setAside,
  };
}
