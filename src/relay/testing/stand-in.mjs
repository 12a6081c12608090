// Stands in for an AI in tests. It really performs the built-in edits for tables, on simple CSV.

import { createHash } from 'node:crypto';

export const PRICES = `Code,Item,Shelf,Price\n${Array.from(
  { length: 24 },
  (_, index) =>
    `A${100 + index},${['Mug', 'Jug', 'Tin', 'Pan'][index % 4]} size ${index + 1},${['Top', 'Low'][index % 2]},${(index * 37) % 90}.50\n`,
).join('')}`;

const rowsOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split(','));
const csvOf = (rows) => rows.map((row) => row.join(',')).join('\n');
const sorted = ([head, ...rows], keyOf) => [head, ...rows.toSorted((a, b) => keyOf(a) - keyOf(b))];
const numbered = (rows) => rows.map((row, index) => [index === 0 ? 'Position' : String(index), ...row]);
const withColumn = (rows, name, cellOf) =>
  rows.map((row, index) => [...row, index === 0 ? name : cellOf(row, index)]);
const without = (rows, ...names) =>
  rows.map((row) => row.filter((_, column) => !names.includes(rows[0][column])));
const byPosition = (rows) => sorted(rows, (row) => row[rows[0].indexOf('Position')]);
const inShelves = (rows, swap) => rows.map((row, index) => (index === 0 ? row : row.with(2, swap(row[2]))));

/** By the start of the instruction: from the first file's rows, and all files, to the reply's files. */
const TASKS = [
  [
    /^Add a first column.*Then sort/,
    (rows) => ({ 'sorted.csv': sorted(numbered(rows), (row) => -row.at(-1)) }),
  ],
  [/^Sort the rows/, (rows) => without(byPosition(rows), 'Position', 'Group')],
  [
    /^Add a first column.*Then split/,
    (rows) => ({
      'odd.csv': numbered(rows).filter((_, index) => index === 0 || index % 2 === 1),
      'even.csv': numbered(rows).filter((_, index) => index % 2 === 0),
    }),
  ],
  [
    /^Merge odd/,
    (rows, files) => without(byPosition([...rows, ...rowsOf(files['even.csv']).slice(1)]), 'Position'),
  ],
  [/^Convert the table/, ([headings, ...rows]) => ({ 'table.json': JSON.stringify({ headings, rows }) })],
  [
    /^Convert table.json/,
    (_, files) =>
      Object.values(JSON.parse(files['table.json'])).flatMap((value, index) =>
        index === 0 ? [value] : value,
      ),
  ],
  [
    /^Choose the column/,
    (rows) => {
      const shelves = [...new Set(rows.slice(1).map((row) => row[2]))];
      const lookup = shelves.map((shelf, index) => [rows[0][2], `K${index + 1}`, shelf]);
      return {
        'coded.csv': inShelves(rows, (shelf) => `K${shelves.indexOf(shelf) + 1}`),
        'lookup.csv': lookup,
      };
    },
  ],
  [
    /^In the column/,
    (rows, files) =>
      inShelves(rows, (code) => rowsOf(files['lookup.csv']).find((entry) => entry[1] === code)[2]),
  ],
  [
    /^Add two last/,
    (rows) => ({
      'grouped.csv': sorted(
        withColumn(
          withColumn(rows, 'Position', (_, index) => index),
          'Group',
          (_, index) => index % 3,
        ),
        (row) => row.at(-1),
      ),
    }),
  ],
  [
    /^Add a last column named "Running/,
    (rows) => {
      let total = 0;
      return {
        'totals.csv': [
          ...withColumn(rows, 'Running total', (row) => (total += Number(row[3]))),
          ['GRAND TOTAL', '', '', total, ''],
        ],
      };
    },
  ],
  [/^Remove the column "Running/, (rows) => without(rows.slice(0, -1), 'Running total')],
  [
    /^Add a last column named "In words/,
    (rows) => ({ 'described.csv': withColumn(rows, 'In words', (row) => `${row[1]} costs ${row[3]}`) }),
  ],
  [/^Remove the column "In words/, (rows) => without(rows, 'In words')],
];

/** Loses rows or alters a price, on a little over half of all prompts. */
function spoil(rows, seed, prompt) {
  const [fate, spot] = createHash('sha256').update(`${seed}${prompt}`).digest();
  const row = 1 + (spot % (rows.length - 1));
  if (fate < 110 && rows.length > 8) return rows.slice(0, -4);
  return fate < 150 ? rows.with(row, rows[row].with(3, `1${rows[row][3]}`)) : rows;
}

/** With a `faultSeed`, it damages the document on the way back. */
export function replyTo(prompt, faultSeed) {
  const files = Object.fromEntries(
    [...prompt.matchAll(/^```(.+)\n([^`]*)\n```$/gm)].map(([, name, text]) => [name, text]),
  );
  const [, task] = TASKS.find(([pattern]) => pattern.test(/^Task: (.*)/m.exec(prompt)[1]));
  const result = task(rowsOf(Object.values(files)[0]), files);
  const name = /The result is (\S+)\.$/m.exec(prompt)?.[1];
  const reply = Array.isArray(result)
    ? { [name]: faultSeed === undefined ? result : spoil(result, faultSeed, prompt) }
    : result;
  const blocks = Object.entries(reply).map(
    ([name, content]) => `\`\`\`${name}\n${Array.isArray(content) ? csvOf(content) : content}\n\`\`\``,
  );
  return `Here is the result.\n\n${blocks.join('\n\n')}\n`;
}
