import type { SyntaxNode } from '@lezer/common';
import { childrenOf } from './python-spelling.ts';

/** The names that a statement or comprehension gives a value to. */
function targetsOf(node: SyntaxNode): SyntaxNode[] {
  const parts = childrenOf(node);
  const assigned =
    node.name === 'AssignStatement' ? parts.findLastIndex(({ name }) => name === 'AssignOp') : 0;
  let isLooping = false;
  return parts
    .filter(({ name }, index) => {
      if (name === 'for' || name === 'in') isLooping = name === 'for';
      return index < assigned || isLooping || parts[index - 1]?.name === 'as';
    })
    .flatMap((part) => (part.name === 'TupleExpression' ? childrenOf(part) : part))
    .filter(({ name }) => name === 'VariableName');
}

/**
 * Numbers the variables that belong to a function alone. Parameters are known to its callers, and the names in
 * formatted strings are compared as written, so neither is among them.
 */
export function localsOf(text: string, definition: SyntaxNode): Map<string, string> {
  const nameOf = ({ from, to }: SyntaxNode): string => text.slice(from, to);
  const [bound, shared] = [new Set<string>(), new Set<string>()];
  const visit = (node: SyntaxNode, isShared: boolean): void => {
    if (node.name === 'VariableName' && isShared) shared.add(nameOf(node));
    for (const target of targetsOf(node)) bound.add(nameOf(target));
    const shares = /^(?:ParamList|FormatString|(?:Scope|Import)Statement|ClassDefinition)$/.test(node.name);
    for (const child of childrenOf(node)) visit(child, isShared || shares);
  };
  visit(definition, false);
  return new Map([...bound].filter((name) => !shared.has(name)).map((name, index) => [name, `#${index}`]));
}
