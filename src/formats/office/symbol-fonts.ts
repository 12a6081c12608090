// Old fonts that draw a Greek letter or a tick for an ordinary character code.

/** From code 0x20 to 0x7e, and from 0xa0. */
const SYMBOL_LOW =
  ' !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼';
const SYMBOL_HIGH = '€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑';

const WINGDINGS = new Map([
  [0x4a, '☺'],
  [0x4c, '☹'],
  [0x6c, '●'],
  [0x6e, '■'],
  [0x6f, '☐'],
  [0x71, '☐'],
  [0x78, '☒'],
  [0xa7, '▪'],
  [0xa8, '☐'],
  [0xdf, '←'],
  [0xe0, '→'],
  [0xfb, '✗'],
  [0xfc, '✓'],
  [0xfd, '☒'],
  [0xfe, '☑'],
]);

/** Where such fonts' characters are kept in Unicode. */
const PRIVATE_BLOCK = 0xf000;

export const isSymbolFont = (font = ''): boolean => /^(?:Symbol|Wingdings)\d?$/i.test(font);

/** The character that the font draws for the code, or failing that one that stands for the code alone. */
export function symbolAt(code: number, font = ''): string {
  const low = code >= PRIVATE_BLOCK ? code - PRIVATE_BLOCK : code;
  if (!(low >= 0 && low <= 0xff)) return String.fromCharCode(code);
  const drawn = /^Symbol/i.test(font) ? (SYMBOL_LOW[low - 0x20] ?? SYMBOL_HIGH[low - 0xa0]) : undefined;
  return (
    drawn ?? (isSymbolFont(font) ? WINGDINGS.get(low) : undefined) ?? String.fromCharCode(PRIVATE_BLOCK + low)
  );
}

export function inFont(text: string, font: string | undefined): string {
  return isSymbolFont(font)
    ? text.replace(/[\uf020-\uf0ff]/g, (code) => symbolAt(code.charCodeAt(0), font))
    : text;
}
