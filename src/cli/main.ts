#!/usr/bin/env node
import { run } from './run.ts';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await run(process.argv.slice(2), {
  print: (text) => void process.stdout.write(`${text}\n`),
  drain: () => new Promise((resolve) => process.stdout.write('', () => resolve())),
  warn: (text) => void process.stderr.write(`${text}\n`),
});
