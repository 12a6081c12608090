import type { SyntaxNode } from '@lezer/common';
import { oneLine, decimal } from '../../toolkit/scalars.ts';

/** Without comments, and without the empty marks that the grammar leaves where something is missing. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.name !== 'Comment' && child.to > child.from) children.push(child);
  }
  return children;
}

/** From the loosest to the tightest. */
const OPERATORS = [
  'or',
  'and',
  'not',
  '< > == >= <= != in is',
  '|',
  '^',
  '&',
  '<< >>',
  '+ -',
  '* / // % @',
  'sign',
  '**',
];
const COMPARISON = 3;
const LOOSE = /^(?:Conditional|Lambda|Named|Yield|Await)Expression$/;
const TIGHT = /^(?:Call|Member|Await)Expression$/;

/** How tightly an expression holds together. Names, literals, calls and brackets cannot be pulled apart. */
function tightness(text: string, node: SyntaxNode): number {
  if (LOOSE.test(node.name)) return -1;
  if (node.name === 'UnaryExpression')
    return OPERATORS.indexOf(node.firstChild?.name === 'not' ? 'not' : 'sign');
  if (node.name !== 'BinaryExpression') return Infinity;
  const sign = childrenOf(node)[1];
  const operator = sign ? text.slice(sign.from, sign.to) : '';
  return operator === 'not'
    ? COMPARISON
    : OPERATORS.findIndex((level) => level.split(' ').includes(operator));
}

function needsBrackets(text: string, brackets: SyntaxNode, inner: SyntaxNode): boolean {
  const own = tightness(text, inner);
  const { parent } = brackets;
  if (own === Infinity || !parent) return false;
  // The grammar lets `await` reach further than Python does.
  if (/\bawait\s*$/.test(text.slice(Math.max(0, brackets.from - 20), brackets.from))) return true;
  if (
    /^(?:Named|Yield)/.test(inner.name) ||
    TIGHT.test(parent.name) ||
    /^\*+$/.test(brackets.prevSibling?.name ?? '')
  )
    return true;
  if (/Statement$|^(?:ArgList|ParenthesizedExpression)$/.test(parent.name)) return false;
  const outer = tightness(text, parent);
  return outer === Infinity ? own < 0 : own <= outer;
}

/** Whether it is a tuple that stands where it needs no brackets. */
function mayGoBare(node: SyntaxNode): boolean {
  if (node.name !== 'TupleExpression' || childrenOf(node).length < 5) return false;
  const parts =
    node.parent && /^(?:Return|Assign|For)Statement$/.test(node.parent.name) ? childrenOf(node.parent) : [];
  return parts.length > 0 && parts.every(({ name }) => name !== ',' && name !== '*');
}

/** A closing comma makes a tuple of one, and elsewhere nothing. */
function withoutClosingComma(text: string, node: SyntaxNode, parts: SyntaxNode[]): SyntaxNode[] {
  const isComma = (part?: SyntaxNode): boolean => !!part && text.slice(part.from, part.to) === ',';
  const makesTuple = /^(?:Tuple|Member)Expression$/.test(node.name) && parts.filter(isComma).length === 1;
  const kept =
    !makesTuple && isComma(parts.at(-2)) && /^[)\]}]$/.test(parts.at(-1)!.name)
      ? parts.toSpliced(-2, 1)
      : parts;
  return mayGoBare(node) ? kept.filter(({ name }) => name !== '(' && name !== ')') : kept;
}

function plainNumber(written: string): string {
  const number = written.toLowerCase().replaceAll('_', '');
  if (/^0(?:x[\da-f]+|o[0-7]+|b[01]+)$/.test(number)) return String(BigInt(number));
  return /^\d+$/.test(number) ? number : decimal(number).replace(/^\d+$/, '$&.0');
}

function plainString(written: string): string {
  const [, prefix, , body] = /^(\w*)("""|'''|"|')([^]*)\2$/.exec(written) ?? [];
  if (body === undefined) return written;
  const letters = [...prefix!.toLowerCase().replace('u', '')].sort().join('');
  return `${letters}"${letters.includes('r') ? body : body.replace(/\\(["'])|\\[^]/g, (escape, quote) => quote ?? escape)}"`;
}

export type Renamings = ReadonlyMap<string, string>;

const namesArgument = ({ parent, nextSibling }: SyntaxNode): boolean =>
  parent?.name === 'ArgList' && nextSibling?.name === 'AssignOp';

function spellNode(text: string, node: SyntaxNode, renamings?: Renamings): string {
  const written = (): string => text.slice(node.from, node.to);
  if (node.name === 'VariableName' && renamings?.has(written()) && !namesArgument(node))
    return renamings.get(written())!;
  if (node.name === 'String' || node.name === 'FormatString') return plainString(written());
  if (node.name === 'Number') return plainNumber(written());
  const parts = childrenOf(node);
  if (parts.length === 0 || node.type.isError) return oneLine(written());
  if (
    node.name === 'ParenthesizedExpression' &&
    parts.length === 3 &&
    !needsBrackets(text, node, parts[1]!)
  ) {
    return spellNode(text, parts[1]!, renamings);
  }
  const kept = new Set(withoutClosingComma(text, node, parts));
  // The grammar gives some signs no node, such as the star of `import *`.
  const between = (from: number, to: number): string => text.slice(from, to).replace(/#.*|[\s\\]/g, '');
  const pieces = parts.flatMap((part, index) => [
    between(parts[index - 1]?.to ?? node.from, part.from),
    kept.has(part) ? spellNode(text, part, renamings) : '',
  ]);
  const spelled = [...pieces, between(parts.at(-1)!.to, node.to)].filter(Boolean);
  const isPlainText = node.name === 'ContinuedString' && spelled.every((piece) => piece.startsWith('"'));
  return isPlainText ? `"${spelled.map((piece) => piece.slice(1, -1)).join('')}"` : spelled.join(' ');
}

/** The code in one spelling, evenly spaced. */
export const spellPython = (text: string, nodes: readonly SyntaxNode[], renamings?: Renamings): string =>
  nodes.map((node) => spellNode(text, node, renamings)).join(' ');
