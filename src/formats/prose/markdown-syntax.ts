import { Autolink, parser, Strikethrough, Table, type MarkdownConfig } from '@lezer/markdown';

const DEFINITION = /^\[\^[^\]\s]{1,80}\]:/;
const CITATION = /^\[\^[^\]\s]{1,80}\]/;
const NOTE_INDENT = 2;

const Footnotes: MarkdownConfig = {
  defineNodes: [
    {
      name: 'Footnote',
      block: true,
      composite: (_, line) => line.next < 0 || line.indent >= line.baseIndent + NOTE_INDENT,
    },
    'FootnoteLabel',
    'FootnoteMark',
  ],
  parseBlock: [
    {
      name: 'Footnote',
      before: 'LinkReference',
      parse(context, line) {
        const label = DEFINITION.exec(line.text.slice(line.pos))?.[0];
        if (!label) return false;
        const start = context.lineStart + line.pos;
        context.startComposite('Footnote', line.pos);
        context.addElement(context.elt('FootnoteLabel', start, start + label.length));
        line.moveBase(line.pos + label.length);
        return null;
      },
      endLeaf: (_, line) => DEFINITION.test(line.text.slice(line.pos)),
    },
  ],
  parseInline: [
    {
      name: 'FootnoteMark',
      before: 'Link',
      parse(context, next, at) {
        const mark = next === '['.charCodeAt(0) && CITATION.exec(context.slice(at, at + 90))?.[0];
        return mark ? context.addElement(context.elt('FootnoteMark', at, at + mark.length)) : -1;
      },
    },
  ],
};

/** The usual rule also looks for spaces at a line's end, from each space of a run anew. They are only spacing here. */
const BackslashBreak: MarkdownConfig = {
  parseInline: [
    {
      name: 'HardBreak',
      parse: (context, _, at) =>
        context.slice(at, at + 2) === '\\\n' ? context.addElement(context.elt('HardBreak', at, at + 2)) : -1,
    },
  ],
};

/** GitHub's Markdown with footnotes. Indented text is far more often a sub-clause than code, so the reader decides. */
export const markdownParser = parser.configure([
  Table,
  Strikethrough,
  Autolink,
  Footnotes,
  BackslashBreak,
  { remove: ['IndentedCode'] },
]);
