import type { Span } from '../../model/item.ts';
import { westernDigits } from '../values/number.ts';

export interface Token extends Span {
  type: 'code' | 'digits' | 'word' | 'symbol';
  text: string;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー`;
const LETTER = String.raw`[^\P{L}${UNSPACED}]`;

const CODE = [
  String.raw`(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?)\]']`,
  String.raw`[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+`,
  String.raw`[a-z][\w-]{1,62}(?:\.[a-z]{2,})+\b(?:/[\w/-]*)?`,
  String.raw`\$?\{\{? ?[\w.:-]{1,60} ?\}\}?|(?<!\d)%(?:\(\w+\)|\d\$)?[sdf]\b`,
  String.raw`[A-Za-z]+(?:_[A-Za-z]|\d)\w*`,
];
const TELEPHONE = [
  String.raw`(?<=\+)\d(?:[ -]?\d|[ -]?\(\d|\)[ -]?\d){8,14}`,
  String.raw`(?<!\d-)(?:0(?=[1-9])|\(0(?=\d{1,4}\)))(?!\d-\d\d?-)(?:\)?[ -]?\d){9,10}`,
  String.raw`(?:\(\d{3}\) ?|\d{3}-)\d{3}-\d{4}|\d{3}\.\d{3}\.\d{4}`,
];
const POWER = String.raw`(?:10|\d)(?:⁻?[⁰¹²³⁴-⁹]+|\^-?\d+)`;
const DIGITS = [
  String.raw`\d{4}-\d\d-\d\d(?!\d)`,
  String.raw`[1-9]\d{0,2}(?: \d{3}){1,4}(?:[.,]\d+)?(?![.,:/]?\d)`,
  String.raw`\d+(?:(?:[.,:/⁄]|'(?=\d{3}))\d+)*`,
  String.raw`(?<![^\s(<>=≤≥±])\.\d+`,
  '[¼-¾⅐-⅞]',
];
const WORD = String.raw`${LETTER}(?:${LETTER}|\p{M}|'(?=${LETTER}))*|[${UNSPACED}]`;
const INITIALS = String.raw`[A-Z](?:\.[A-Z](?!${LETTER})|\. [A-Z](?=\.)){1,5}(?:\.(?!$))?`;
/** Most words are plain, and none of the slower patterns need be tried on them. */
const PLAIN_WORD = String.raw`[A-Za-z]+(?=[ ,]|\.?$)`;

const TOKEN = new RegExp(
  String.raw`(${PLAIN_WORD})|(${CODE.join('|')})|(${TELEPHONE.join('|')})(?![-.,:/]?\d)|(${POWER})|(${DIGITS.join('|')})|(${INITIALS}|${WORD})|-{2,3}|\S`,
  'gu',
);

/** A paste flattens m² and H₂O, and they mean the same; 10² is not 102. The length stays as it is. */
const withPlainDigits = (text: string): string =>
  westernDigits(text)
    .replaceAll('٫', '.')
    .replaceAll('٬', ',')
    .replace(/(?<=[A-Za-z])[²³₀-₉]+/g, (digits) => digits.normalize('NFKC'));

/** The token that a match gives, spelled so that mere variants are alike. */
function tokenOf(match: RegExpExecArray): Token {
  const [written, plainWord, code, telephone, power, digits, word] = match;
  const token = (type: Token['type'], text = written): Token => ({
    type,
    text,
    start: match.index,
    end: match.index + written.length,
  });
  if (plainWord) return token('word');
  if (word) return token('word', word.replace(/\. ?/g, ''));
  if (code) return token('code');
  if (digits) return token('digits');
  if (telephone) return token('digits', telephone.replace(/\D/g, ''));
  if (power)
    return token(
      'digits',
      power.replace(/[^\d^-]+/, (raised) => `^${raised.normalize('NFKC').replace('−', '-')}`),
    );
  // Two hyphens are a typist's dash.
  return token('symbol', written.startsWith('--') ? '-' : written);
}

/** Cuts text in plain form into words, numbers, codes and symbols. */
export function tokensOf(text: string): Token[] {
  const western = /[٠-٩۰-۹²³₀-₉]/.test(text) ? withPlainDigits(text) : text;
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(western));) tokens.push(tokenOf(match));
  return tokens;
}
