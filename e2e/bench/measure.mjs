// Times one tool on files, in a process of its own, and prints what it took as JSON.
// Usage: measure.mjs TOOL REPEATS ORIGINAL VERSION...

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

const decoded = (files) => files.map(({ content }) => content.toString());

async function jsonDiffWith(options) {
  const { create } = await import('jsondiffpatch');
  return (files) => Object.keys(create(options).diff(...decoded(files).map(JSON.parse))).length;
}

/** Each gives the work to be timed, which takes in reading the bytes. */
const TOOLS = {
  async intact() {
    const { audit } = await import('../../dist/lib/index.js');
    return async ([original, ...versions]) =>
      (await audit({ original, versions })).versions.at(-1).findings.length;
  },
  async 'diff-match-patch'() {
    const { default: DiffMatchPatch } = await import('diff-match-patch');
    return (files) => {
      // Its authors' recipe for words: each distinct word becomes one character.
      const codes = new Map();
      const codeOf = (word) =>
        codes.get(word) ?? codes.set(word, String.fromCharCode(codes.size + 1)).get(word);
      const [before, after] = decoded(files).map((text) => text.split(/\s+/).map(codeOf).join(''));
      return Object.assign(new DiffMatchPatch(), { Diff_Timeout: 0 }).diff_main(before, after, false).length;
    };
  },
  async jsdiff() {
    const { diffWords } = await import('diff');
    return (files) => diffWords(...decoded(files)).length;
  },
  async daff() {
    const { default: daff } = await import('daff');
    const { default: papa } = await import('papaparse');
    return (files) => {
      const tables = decoded(files).map((text) => new daff.TableView(papa.parse(text.trimEnd()).data));
      const changes = new daff.TableView([]);
      new daff.TableDiff(daff.compareTables(...tables).align(), new daff.CompareFlags()).hilite(changes);
      return changes.height;
    };
  },
  jsondiffpatch: () => jsonDiffWith({}),
  'jsondiffpatch, by id': () => jsonDiffWith({ objectHash: ({ id }) => id }),
};

const [tool, repeats, ...paths] = process.argv.slice(2);
const work = await TOOLS[tool]();
const files = paths.map((path) => ({ name: basename(path), content: readFileSync(path) }));

async function timed() {
  const start = performance.now();
  await work(files);
  return (performance.now() - start) / 1000;
}

const seconds = await timed();
const megabytes = process.resourceUsage().maxRSS / 1024;
const later = [];
while (later.length < Number(repeats)) later.push(await timed());
console.log(JSON.stringify({ seconds, megabytes, warm: later.sort((a, b) => a - b)[later.length >> 1] }));
