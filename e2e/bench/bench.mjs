// `npm run bench [PATTERN]`: the built library beside its peers, and against itself at ten times the size.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { INPUTS } from './inputs.mjs';

const RUNS = 3;
const REPEATS = 7;
const TIME_LIMIT = 60;
const MOST_GROWTH = 12;
const MOST_MEGABYTES = 400;

/** The input, its size, the peer, and how many times as fast we mean to be. */
const RACES = [
  ['prose', 100_000, 'diff-match-patch', 4],
  ['prose', 100_000, 'jsdiff'],
  ['csv', 100_000, 'daff', 2],
  ['csv, shuffled', 100_000, 'daff', 2],
  ['json', 50_000, 'jsondiffpatch', 3],
  ['json', 50_000, 'jsondiffpatch, by id'],
];

/** Words, rows or records in the larger input of each pair. */
const SIZES = {
  json: 50_000,
  xlsx: 50_000,
  subtitles: 50_000,
  ledger: 50_000,
  csv: 100_000,
  'csv, shuffled': 100_000,
  'all rows alike': 100_000,
  'all numeric': 100_000,
};
const WORDS = 500_000;

const folder = mkdtempSync(join(tmpdir(), 'intact-bench-'));
const wanted = new RegExp(process.argv[2] ?? '');

function written(files) {
  return files.map(({ name, content }, index) => {
    const path = join(folder, `${index}-${name}`);
    writeFileSync(path, content);
    return path;
  });
}

/** The median run by time, or none if the tool passes the time limit. */
function measure(tool, paths, { runs = RUNS, repeats = 0 } = {}) {
  const script = fileURLToPath(new URL('measure.mjs', import.meta.url));
  const results = [];
  while (results.length < runs) {
    const { stdout, stderr, status, error } = spawnSync(process.execPath, [script, tool, repeats, ...paths], {
      timeout: TIME_LIMIT * 1000 * (paths.length - 1 + repeats),
    });
    if (error?.code === 'ETIMEDOUT') return undefined;
    if (status !== 0) throw new Error(`${tool} failed: ${stderr}`);
    results.push(JSON.parse(stdout));
  }
  return results.sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}

const shown = (result) =>
  (result
    ? `${result.seconds.toFixed(2)} s, ${Math.round(result.megabytes)} MB`
    : `over ${TIME_LIMIT} s`
  ).padEnd(18);

function report(holds, label, ...columns) {
  console.log(`${holds ? 'ok   ' : 'SHORT'} ${label.padEnd(34)}${columns.join(' ')}`);
  if (!holds) process.exitCode = 1;
}

function race([input, size, peer, target]) {
  const paths = written(INPUTS[input](size));
  const tools = ['intact', peer];
  const first = tools.map((tool) => measure(tool, paths)?.seconds ?? TIME_LIMIT);
  const warm = tools.map((tool) => measure(tool, paths, { runs: 1, repeats: REPEATS })?.warm ?? TIME_LIMIT);
  for (const [label, [ours, theirs]] of Object.entries({ 'first run': first, 'later runs': warm })) {
    report(
      theirs / ours >= (target ?? 0),
      `${input}, ${size}, ${label}`,
      `${ours.toFixed(2)} s  ${peer.padEnd(21)}${theirs.toFixed(2)} s `,
      `${(theirs / ours).toFixed(1)}× as fast${target ? ` (target ${target}×)` : ''}`,
    );
  }
}

function scale(input) {
  const size = SIZES[input] ?? WORDS;
  const [small, large] = [size / 10, size].map((count) => measure('intact', written(INPUTS[input](count))));
  const [time, memory] = ['seconds', 'megabytes'].map((unit) => (large?.[unit] ?? Infinity) / small[unit]);
  report(
    Math.max(time, memory) <= MOST_GROWTH,
    `${input}, ${size}`,
    shown(small),
    shown(large),
    `time ${time.toFixed(1)}×, memory ${memory.toFixed(1)}×`,
  );
}

function weigh(versions, most) {
  const files = Array.from({ length: versions }, (_, index) => INPUTS.csv(100_000, index + 2)).flatMap(
    (pair, index) => pair.slice(index === 0 ? 0 : 1),
  );
  const result = measure('intact', written(files), { runs: 1 });
  const label = `csv, ${versions} version${versions > 1 ? 's' : ''}`;
  report(result?.megabytes < most, label, shown(result), `(target under ${most} MB)`);
}

try {
  console.log(`Beside the peers (Node ${process.versions.node})`);
  RACES.filter(([input, , peer]) => wanted.test(`peers ${input} ${peer}`)).forEach(race);
  console.log(`A tenth of the size, and the whole (target at most ${MOST_GROWTH}×)`);
  Object.keys(INPUTS)
    .filter((input) => wanted.test(`scale ${input}`))
    .forEach(scale);
  console.log('Peak memory');
  if (wanted.test('memory')) {
    weigh(1, MOST_MEGABYTES);
    weigh(20, MOST_MEGABYTES * 2);
  }
} finally {
  rmSync(folder, { recursive: true });
}
