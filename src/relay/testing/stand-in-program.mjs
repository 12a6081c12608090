// The stand-in as a command: `stand-in-program.mjs [--faults SEED] [--fail-on WORDS] [--hang-on WORDS]`.

import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { replyTo } from './stand-in.mjs';

const option = { type: 'string' };
const { values } = parseArgs({ options: { faults: option, 'fail-on': option, 'hang-on': option } });
const prompt = await text(process.stdin);

if (prompt.includes(values['fail-on'] ?? '\0')) {
  console.error('out of memory');
  process.exit(3);
}
if (prompt.includes(values['hang-on'] ?? '\0')) setInterval(() => {}, 1000);
else process.stdout.write(replyTo(prompt, values.faults));
