const NEEDS_WORK = /[^ -~]| {2}|^ | $/;
const NOT_ASCII = /[^\0-\x7f]/;

const LIGATURES = ['ff', 'fi', 'fl', 'ffi', 'ffl', 'st', 'st'];
const FIRST_LIGATURE = 0xfb00;
const FULL_WIDTH_OFFSET = 0xfee0;

function evenTypography(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\u00ad\s*/g, '')
    .replace(/(?<=[\u0621-\u064a])\u0640+(?=[\u0621-\u064a])/g, '')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\uff61-\uff9f]+/g, (narrowKana) => narrowKana.normalize('NFKC'))
    .replace(/[\ufb00-\ufb06]/g, (ligature) => LIGATURES[ligature.charCodeAt(0) - FIRST_LIGATURE]!)
    .replace(/«[\u00a0\u202f\u2009 ]?|[\u00a0\u202f\u2009 ]?»|[“”„‟]/g, '"')
    .replace(/[‘’‚‛ʼ‹›]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u00a0\u202f](?=[:;?!](?:\s|$))/g, '')
    .replaceAll('…', '...');
}

/**
 * The text with its spacing, composition and typography evened out. Superscripts, invisible characters
 * and look-alike letters stay, since they can change what the text says.
 */
export function plainForm(text: string): string {
  if (!NEEDS_WORK.test(text)) return text;
  return (NOT_ASCII.test(text) ? evenTypography(text) : text).replace(/[^\S\ufeff]+/g, ' ').trim();
}
