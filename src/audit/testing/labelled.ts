export const recordsIn = (lines: string): unknown[] =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The text after each first string of a pair has given way, once, to the second. */
export function replaced(text: string, [from, to, ...rest]: readonly string[]): string {
  if (from === undefined) return text;
  if (!text.includes(from)) throw new Error(`The text does not hold ${JSON.stringify(from)}.`);
  return replaced(
    text.replace(from, () => to!),
    rest,
  );
}
