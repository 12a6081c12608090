// Tells by which character a text's cells are separated, if by any.

/** Where several fit, the first wins: a comma is the likeliest to stand inside a cell. */
const SEPARATORS = ['\t', ';', '|', ',', '\x1f', '^', '~'];
const QUOTED = /"[^"]*"/g;
const SAMPLED_LINES = 200;

export const DECLARED_SEPARATOR = /^"?sep=(.)"?[ \t]*\n/i;
/** The line under the headings of a Markdown table, or one of those that frame a table in plain text. */
export const RULE = /^(?=.*--|.*==|.*:-)(?=.*[|+])[-=:|+ \t]+$/;

export interface Separation {
  separator: string;
  /** The share of the lines that have the usual number of cells. */
  share: number;
  /** Those lines' cells, with quoted stretches left out. */
  rows: string[][];
}

function separationBy(separator: string, lines: readonly string[]): Separation {
  const byWidth = new Map<number, string[][]>();
  for (const cells of lines.map((line) => line.split(separator))) {
    if (cells.length > 1 && !byWidth.get(cells.length)?.push(cells)) byWidth.set(cells.length, [cells]);
  }
  const rows = [...byWidth.values()].reduce((most, rows) => (rows.length > most.length ? rows : most), []);
  const ragged = lines.filter((line) => line.includes(separator)).length - rows.length;
  return { separator, share: (rows.length + (separator === ',' ? 0.25 : 0.5) * ragged) / lines.length, rows };
}

/** One column of numbers with decimal commas, under a heading that has none. */
const isOneColumn = ([heading, ...rest]: readonly string[]): boolean =>
  !heading!.includes(',') && rest.every((line) => /^-?[\d.]+(?:,\d+)?$/.test(line));

export function bestSeparation(sample: string): Separation | undefined {
  const lines = sample
    .replace(QUOTED, (quoted) => (/^"[\t;|,]|[\t;|,]"$/.test(quoted) && quoted.includes('\n') ? quoted : '"'))
    .split('\n', SAMPLED_LINES)
    .filter((line) => /\S/.test(line) && !RULE.test(line.slice(0, 1000)));
  if (lines.length === 0 || isOneColumn(lines)) return undefined;
  const best = SEPARATORS.map((separator) => separationBy(separator, lines)).reduce((best, other) =>
    other.share > best.share + 0.1 ? other : best,
  );
  return best.rows.length > 0 ? best : undefined;
}

/** Whether a text without a name is a table, rather than prose or code that has commas or tabs in it. */
export function isTabular(sample: string): boolean {
  if (DECLARED_SEPARATOR.test(sample)) return true;
  const { separator, share = 0, rows = [] } = bestSeparation(sample) ?? {};
  const lines = sample.split('\n', SAMPLED_LINES).filter((line) => /\S/.test(line));
  if (separator === '|' && lines.some((line) => RULE.test(line.slice(0, 1000))))
    return lines.every((line) => /[|+]/.test(line));
  const full = rows.filter((cells) => cells.filter((cell) => /\S/.test(cell)).length > 1);
  if (share < 0.7 || full.length < Math.max(2, rows.length / 2)) return false;

  const shareOf = (test: (cells: string[]) => boolean) => full.filter(test).length / full.length;
  const isList = shareOf(([first]) => /^\s*(?:[-*•]|\d+(?:\.\d*)+|\(?\w{1,4}[).])$/.test(first!)) > 0.5;
  const endsSentences = shareOf((cells) => /[.!?:;{。]\s*$/.test(cells.at(-1)!)) > 0.3;
  if (separator === '\t') return !(isList && endsSentences && full[0]!.length === 2);
  const isSpaced = shareOf((cells) => cells.slice(1).every((cell) => cell.startsWith(' '))) > 0.3;
  const wordy = shareOf((cells) => cells.some((cell) => /(?:\S+ ){4}\S/.test(cell.slice(0, 200))));
  const isMarkedUp = shareOf(([first]) => /^\s*(?:[-*#>] |[<{[])/.test(first!)) > 0.3;
  if (isMarkedUp) return false;
  if (!isSpaced)
    return full.length * full[0]!.length >= 6 && !(wordy > 0.7 && endsSentences && full[0]!.length < 3);
  return (
    full.length >= 3 && !endsSentences && wordy < 0.2 && shareOf((cells) => /\d/.test(cells.join())) > 0.5
  );
}
