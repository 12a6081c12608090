const DECIMAL = /^([+-]?)(\d*)\.?(\d*)(?:e([+-]?\d{1,6}))?$/i;

/** A decimal number times ten to the `power`, in one spelling and never rounded. Other text is kept. */
export function decimal(text: string, power = 0): string {
  const [, sign, whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? [];
  const written = whole + fraction;
  if (written === '') return text;
  const first = written.search(/[1-9]/);
  if (first < 0) return '0';
  let end = written.length;
  while (written[end - 1] === '0') end--;
  const digits = written.slice(first, end);
  const point = whole.length - first + Number(exponent) + power;
  return (sign === '-' ? '-' : '') + withPoint(digits, point);
}

function withPoint(digits: string, point: number): string {
  if (Math.abs(point) > 24) return `0.${digits}e${point}`;
  if (point <= 0) return `0.${'0'.repeat(-point)}${digits}`;
  return point < digits.length
    ? `${digits.slice(0, point)}.${digits.slice(point)}`
    : digits.padEnd(point, '0');
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A shell command with its spacing evened out, except between quotes. */
export const evenShell = (command: string): string =>
  command.trim().replace(/\\[^]|"(?:[^"\\]|\\[^])*"?|'[^']*'?|(\s+)/g, (kept, space) => (space ? ' ' : kept));

/** A lookup that is safe for any word of the user's, from entries such as `sub = substitute, pos = position`. */
export const spellingsOf = (entries: string): ReadonlyMap<string, string> =>
  new Map(
    entries
      .trim()
      .split(/\s*,\s+/)
      .map((entry) => entry.split(' = ') as [string, string]),
  );
