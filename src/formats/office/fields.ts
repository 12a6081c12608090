// The instructions of Word's fields, in .docx and .rtf files.

/** Its value changes with the layout. */
export const isPageField = (instruction: string): boolean =>
  /^\s*(?:PAGE|NUMPAGES|SECTIONPAGES)\b/i.test(instruction);

/** Where a HYPERLINK field leads; nowhere if it is another field. */
export function fieldAddress(instruction: string): string {
  const link = /^\s*HYPERLINK\s+(?:"([^"]*)"|([^\s\\"]\S*))?/i.exec(instruction);
  if (!link) return '';
  const anchor = /\\l\s+"([^"]*)"/.exec(instruction)?.[1];
  return (link[1] ?? link[2] ?? '').replaceAll('\\\\', '\\') + (anchor ? `#${anchor}` : '');
}

/** The prompt that a MACROBUTTON field shows in place of a result. */
export const fieldPrompt = (instruction: string): string =>
  /^\s*MACROBUTTON\s+\S+\s(.*)/i.exec(instruction)?.[1] ?? '';
