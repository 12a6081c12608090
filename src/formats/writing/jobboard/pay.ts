import { canonicalNumber, shifted } from '../../../text/values/number.ts';

const PERIODS: readonly [period: string, spellings: RegExp][] = [
  ['year', /(?:\bper |\ba |\/ ?)(?:year|yr|annum)\b|\b(?:annually|yearly)\b|\bp\.a\./g],
  ['month', /(?:\bper |\ba |\/ ?)(?:month|mo)\b|\bmonthly\b/g],
  ['week', /(?:\bper |\ba |\/ ?)(?:week|wk)\b|\bweekly\b/g],
  ['day', /(?:\bper |\ba |\/ ?)day\b|\bdaily\b/g],
  ['hour', /(?:\bper |\ban |\/ ?)(?:hour|hr|h)\b|\bhourly\b/g],
];

/** One spelling for "$58k–66k/yr" and "$58,000 to $66,000 per year". Other words stay as they are. */
export function canonicalPay(text: string): string {
  let pay = text.toLowerCase();
  for (const [period, spellings] of PERIODS) pay = pay.replace(spellings, ` per ${period}`);
  return pay
    .replace(/(?<=[\dk]) ?(?:[-–—]|to) ?(?=\p{Sc}?\d)/gu, '-')
    .replace(/(?<![\d.,])(\d{1,3})-(\p{Sc}?\d{1,3}k)\b/gu, '$1k-$2')
    .replace(/(\p{Sc})([\d.,k]{1,20})-\1/gu, '$1$2-')
    .replace(/(\d+(?:[.,]\d+)*)(k\b)?/g, (written, figure: string, thousands?: string) => {
      const number = canonicalNumber(figure.replace(/\.(?=\d{3}\b)/g, ','));
      return number === undefined ? written : shifted(number, thousands ? 3 : 0);
    })
    .replace(/ +/g, ' ')
    .trim();
}
