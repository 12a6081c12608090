// What tells the data formats by their content. Loaded at start, so it imports no reader.

/** The name of the first element, without its prefix, if the text starts as XML does. */
export function rootOf(sample: string): string | undefined {
  const prologue = /\s+|<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^[>]*(?:\[[^]*?\]\s*)?>/iy;
  let at = 0;
  while (prologue.test(sample)) at = prologue.lastIndex;
  return /^<(?:[\w.-]+:)?([\p{L}_][\p{L}\d_.-]*)[\s/>]/u.exec(sample.slice(at, at + 200))?.[1];
}

const HTML_ELEMENT =
  /^(?:html|head|body|meta|div|span|p|h[1-6]|ul|ol|li|table|a|b|i|em|strong|br|img|style|script|section|main|header|nav|blockquote|pre|center|font|picture|details)$/i;

export function xmlLikelihood(sample: string): number {
  const root = rootOf(sample);
  if (root === undefined || /^html$/i.test(root)) return 0;
  if (/^\s*<\?xml/.test(sample)) return 0.6;
  const holdsHtml = /<(?:p|div|h[1-6]|li|td|br)[\s/>]/i.test(sample);
  return HTML_ELEMENT.test(root) || holdsHtml || !/<\/|\/>/.test(sample) ? 0.1 : 0.55;
}
