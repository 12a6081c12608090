// Counts as lists show them.

export type CountStyle = '1' | '01' | 'a' | 'A' | 'i' | 'I';

const NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
/** Past this, letters and numerals grow too long to be meant. */
const HIGHEST = 4000;

function roman(count: number): string {
  let rest = count;
  return NUMERALS.map(([numeral, value]) => {
    const times = Math.floor(rest / value);
    rest %= value;
    return numeral.repeat(times);
  }).join('');
}

/** After the last letter come doubled ones, as in a word processor: y, z, aa, bb. */
export function lettered(count: number, alphabet = 'abcdefghijklmnopqrstuvwxyz'): string {
  if (count < 1 || count > HIGHEST) return String(count);
  return alphabet[(count - 1) % alphabet.length]!.repeat(Math.ceil(count / alphabet.length));
}

export const isCountStyle = (style: string | undefined): style is CountStyle =>
  /^(?:0?1|[aAiI])$/.test(style ?? '');

export function countAs(style: CountStyle, count: number): string {
  if (style === '01') return String(count).padStart(2, '0');
  if (style === '1' || count < 1 || count > HIGHEST) return String(count);
  const lower = /a/i.test(style) ? lettered(count) : roman(count);
  return /[AI]/.test(style) ? lower.toUpperCase() : lower;
}
