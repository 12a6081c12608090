import type { Documents } from '../saving/library.ts';
import { edited } from './edited.ts';

const CUES = `00:00:01,200 --> 00:00:04,000
Welcome aboard the morning ferry.

00:00:04,400 --> 00:00:07,900
the crossing takes about 50 minutes.

00:00:08,300 --> 00:00:11,600
Life jackets are under your seats.

00:00:12,000 --> 00:00:15,800
Do not inflate them until you are outside.

00:00:16,200 --> 00:00:19,700
Children's sizes are kept by the stairs.

00:00:20,100 --> 00:00:24,000
If you hear seven short blasts,
go to assembly station B.

00:00:24,500 --> 00:00:28,100
The car deck stays closed while we are at sea.

00:00:28,600 --> 00:00:31,400
We wish you a pleasant crossing.`;

const proofread = edited(
  CUES,
  ['the crossing takes', 'The crossing takes'],
  ['blasts,\ngo to', 'blasts, go to'],
  [/00:00:16,200[^]*stairs\.\n\n/, ''],
  ['00:00:24,500', '00:00:26,500'],
);

const numbered = (cues: string) =>
  cues
    .split('\n\n')
    .map((cue, index) => `${index + 1}\n${cue}\n`)
    .join('\n');

export const documents: Documents = {
  original: { files: [{ name: 'Safety film.srt', content: numbered(CUES) }] },
  versions: [{ instruction: 'Fix the spelling and capitals.', files: [{ content: numbered(proofread) }] }],
};
