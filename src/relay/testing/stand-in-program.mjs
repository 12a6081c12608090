// The stand-in as a command: `stand-in-program.mjs [--faults SEED] [--slip-on WORDS] [--fail-on WORDS] [--hang-on WORDS]`.

import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { replyTo } from './stand-in.mjs';

const option = { type: 'string' };
const { values } = parseArgs({
  options: { faults: option, 'slip-on': option, 'fail-on': option, 'hang-on': option },
});
const prompt = await text(process.stdin);

if (prompt.includes(values['fail-on'] ?? '\0')) {
  console.error('out of memory');
  process.exit(3);
}
if (prompt.includes(values['hang-on'] ?? '\0')) setInterval(() => {}, 1000);
else if (prompt.includes(values['slip-on'] ?? '\0'))
  process.stdout.write(replyTo(prompt).replace('37.50', '73.50'));
else process.stdout.write(replyTo(prompt, values.faults));
