// Writes changed text into the XML of a Word file, keeping it well formed.
import type { Span } from '../../model/item.ts';
import { countUpTo } from '../../model/search.ts';
import { bulletOf, TypedNumbers } from '../prose/markers.ts';
import {
  childAt,
  childrenOf,
  descendantsOf,
  escapeXml,
  isElement,
  parseXml,
  textOf,
  type XmlElement,
} from './xml.ts';

/** Plain text in place of a stretch of a `w:t` element's content, or of a whole tab or line break. */
export interface Splice extends Span {
  text: string;
}

/** A paragraph that holds one of these does more than show its text. */
const ANCHORS = [
  'w:sectPr',
  'w:drawing',
  'w:pict',
  'w:object',
  'w:fldChar',
  'w:footnoteReference',
  'w:endnoteReference',
  'w:commentRangeStart',
  'w:commentRangeEnd',
  'w:commentReference',
  'w:footnoteRef',
  'm:oMath',
];
const NUMBERS = new TypedNumbers([]);

function isMarker(text: string): boolean {
  const line = `${text.trim().replace(/\d$/, '$&.')}\tText`;
  return (bulletOf(line) ?? NUMBERS.at(line))?.length === line.indexOf('\t') + 1;
}

/** Word numbers a new paragraph itself, unless its neighbour's number is typed. */
function withoutMarkers(lines: readonly string[], paragraph: XmlElement): string[] {
  const texts = descendantsOf(paragraph, 'w:r').flatMap((run) => childrenOf(run));
  const own = texts.map((element) => (element.name === 'w:tab' ? ' ' : textOf(element))).join('');
  if (isMarker(own.trim().split(/\s/, 1)[0]!)) return [...lines];
  return lines.map((line, index) => {
    const marker = /^[^\t]{1,24}\t/.exec(line)?.[0];
    return index > 0 && marker && isMarker(marker) ? line.slice(marker.length) : line;
  });
}

function applied(text: string, splices: readonly Splice[]): string {
  let [result, done] = ['', 0];
  for (const { start, end, text: written } of splices.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue;
    result += text.slice(done, start) + written;
    done = end;
  }
  return result + text.slice(done);
}

/** From the root to the innermost element that holds the stretch. */
function ancestorsOf(root: XmlElement, { start, end }: Span): XmlElement[] {
  const chain = [root];
  for (;;) {
    const { children } = chain.at(-1)!;
    const next = children[countUpTo(children, (child) => child.start <= start) - 1];
    if (
      !next ||
      !isElement(next) ||
      end > next.end ||
      (start === end && (start === next.start || end === next.end))
    )
      return chain;
    chain.push(next);
  }
}

class WordWriter {
  private readonly xml: string;
  /** The file's prefix for Word's names, with its colon. */
  private readonly prefix: string;
  readonly openText: string;
  private readonly closeText: string;

  constructor(xml: string, root: XmlElement) {
    this.xml = xml;
    this.prefix = /^<([\w.-]+:)?/.exec(xml.slice(root.start, root.start + 80))![1] ?? '';
    this.openText = `<${this.prefix}t xml:space="preserve">`;
    this.closeText = `</${this.prefix}t>`;
  }

  /** `chain` leads to where the text goes. */
  written(text: string, chain: readonly XmlElement[]): string {
    const isInText = chain.at(-1)!.name === 'w:t';
    if (text === '') return '';
    const from = chain.findLastIndex(({ name }) => name === 'w:p');
    const lines = withoutMarkers(text.split(/\n+/), chain[from]!).map((line) =>
      escapeXml(line).replaceAll('\t', `${this.closeText}<${this.prefix}tab/>${this.openText}`),
    );
    const inner = lines.join(
      this.paragraphBreak(chain.slice(from, chain.findLastIndex(({ name }) => name === 'w:r') + 1)),
    );
    return isInText ? inner : this.openText + inner + this.closeText;
  }

  /** Closes all from the paragraph down to the run, and opens a paragraph and a run like them. */
  private paragraphBreak(open: readonly XmlElement[]): string {
    const tagOf = ({ start }: XmlElement): string =>
      /^<([^\s>/]+)/.exec(this.xml.slice(start, start + 80))![1]!;
    const closing = open.map((element) => `</${tagOf(element)}>`).reverse();
    const opening = open.map((element) => {
      const isWrapper = element !== open[0] && element !== open.at(-1);
      const tag = isWrapper
        ? this.xml.slice(element.start, element.children[0]!.start)
        : `<${tagOf(element)}>`;
      const properties = childrenOf(element).filter(({ name }) => name.endsWith('Pr'));
      return tag + properties.map(({ start, end }) => this.xml.slice(start, end)).join('');
    });
    return this.closeText + closing.join('') + opening.join('') + this.openText;
  }
}

/** Whether nothing of a paragraph is left, and its container has another. */
function isSpent(chain: readonly XmlElement[], splices: readonly Splice[], xml: string): boolean {
  const [container, paragraph] = chain.slice(-2) as [XmlElement, XmlElement];
  if (
    splices.some(({ text }) => text !== '') ||
    ANCHORS.some((name) => descendantsOf(paragraph, name).length > 0)
  )
    return false;
  if (container.name !== 'w:body' && childrenOf(container, 'w:p').at(-1) === paragraph) return false;
  const left = descendantsOf(paragraph, 'w:t')
    .flatMap(({ children }) => children)
    .map(({ start, end }) => {
      const own = splices.filter((splice) => splice.start >= start && splice.end <= end);
      return applied(
        xml.slice(start, end),
        own.map((splice) => ({ ...splice, start: splice.start - start, end: splice.end - start })),
      );
    })
    .join('');
  return left.trim() === '' || isMarker(left);
}

export function spliceWordXml(xml: string, splices: readonly Splice[]): string {
  const root = parseXml(xml);
  const writer = new WordWriter(xml, root);
  const edits: Splice[] = [];
  const preserved = new Set<XmlElement>();
  const paragraphs = new Map<XmlElement, { chain: XmlElement[]; splices: Splice[] }>();
  for (const splice of splices) {
    const chain = ancestorsOf(root, splice);
    const toParagraph = chain.slice(0, chain.findLastIndex(({ name }) => name === 'w:p') + 1);
    const [paragraph, innermost] = [toParagraph.at(-1)!, chain.at(-1)!];
    // A paragraph that ends a section would end two.
    if (splice.text.includes('\n') && childAt(paragraph, 'w:pPr', 'w:sectPr')) continue;
    if (!paragraphs.get(paragraph)?.splices.push(splice))
      paragraphs.set(paragraph, { chain: toParagraph, splices: [splice] });
    if (innermost.name === 'w:t') preserved.add(innermost);
    edits.push({ ...splice, text: writer.written(splice.text, chain) });
  }
  for (const { start, children } of preserved)
    edits.push({ start, end: children[0]!.start, text: writer.openText });
  for (const [{ start, end }, { chain, splices: own }] of paragraphs) {
    if (isSpent(chain, own, xml)) edits.push({ start, end, text: '' });
  }
  return applied(xml, edits).replace(/^(<\?xml[^>]*encoding=["'])utf-16/i, '$1UTF-8');
}
