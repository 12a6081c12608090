import type { Problem } from '../../../model/document.ts';
import type { Span } from '../../../model/item.ts';
import { oneLine } from '../../toolkit/scalars.ts';

interface Named extends Span {
  /** Without its prefix. */
  name: string;
  /** The address that its prefix stands for, or the prefix itself where that is not declared. */
  namespace: string;
}

export interface XmlAttribute extends Named {
  value: string;
}

export interface XmlElement extends Named {
  type: 'element';
  /** Without the declarations of namespaces. */
  attributes: XmlAttribute[];
  /** Text that is only spacing is left out, unless it is all that the element holds. */
  children: XmlNode[];
}

export interface XmlText extends Span {
  /** An `instruction` is one such as `<?xml-stylesheet …?>`, or the document type. `stray` text could not be read. */
  type: 'text' | 'comment' | 'instruction' | 'stray';
  text: string;
}

export type XmlNode = XmlElement | XmlText;

export interface XmlTree {
  nodes: XmlNode[];
  problems: Problem[];
}

export const isElement = (node: XmlNode): node is XmlElement => node.type === 'element';

export const childOf = (element: XmlElement | undefined, name: string): XmlElement | undefined =>
  element?.children.find((child): child is XmlElement => isElement(child) && child.name === name);

export const childrenOf = (element: XmlElement | undefined, name: string): XmlElement[] =>
  element?.children.filter((child): child is XmlElement => isElement(child) && child.name === name) ?? [];

export const attributeOf = (element: XmlElement | undefined, name: string): string | undefined =>
  element?.attributes.find((attribute) => attribute.name === name)?.value;

/** The text that stands directly in an element, with its spacing. */
export function rawTextOf(element: XmlElement | undefined): string {
  let text = '';
  for (const child of element?.children ?? []) if (child.type === 'text') text += child.text;
  return text;
}

export const textOf = (element: XmlElement | undefined): string => oneLine(rawTextOf(element));

/** The elements of a name, at any depth, but not within one another. */
export function descendantsOf(nodes: readonly XmlNode[], name: string): XmlElement[] {
  return nodes
    .filter(isElement)
    .flatMap((node) => (node.name === name ? [node] : descendantsOf(node.children, name)));
}
