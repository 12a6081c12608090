import type { Fixture } from '../../fixture.ts';

const sample = `1
00:00:04,200 --> 00:00:06,900
The glacier has lost 40 metres
since we first measured it.

2
00:00:07,500 --> 00:00:09,000
GUIDE: Stay behind the rope.

3
00:00:10,250 --> 00:00:13,100
<i>Nobody crosses the ice after noon.</i>

4
00:00:21,000 --> 00:00:23,400
We reach the hut by dusk.
`;

const clock = (seconds: number): string =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');

export const fixture: Fixture = {
  name: 'glacier.srt',
  sample,
  restyled: [
    { why: 'cues are numbered from 11', text: sample.replace(/^\d$/gm, '1$&') },
    { why: 'a paste doubled the line ends', text: sample.replaceAll('\n', '\n\n') },
    {
      why: 'saved as WebVTT',
      name: 'glacier.vtt',
      text: `WEBVTT

00:04.200 --> 00:06.900
The glacier has lost 40 metres since we first measured it.

00:07.500 --> 00:09.000
<v Guide>Stay behind the rope.</v>

00:10.250 --> 00:13.100
Nobody crosses the ice
after noon.

00:21.000 --> 00:23.400
We reach the hut by dusk.
`,
    },
    {
      why: 'saved as ASS',
      name: 'glacier.ass',
      text: String.raw`[Script Info]
ScriptType: v4.00+

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Dialogue: 0,0:00:04.20,0:00:06.90,Default,,0,0,0,,The glacier has lost 40 metres\Nsince we first measured it.
Dialogue: 0,0:00:07.50,0:00:09.00,Default,Guide,0,0,0,,Stay behind the rope.
Dialogue: 0,0:00:10.25,0:00:13.10,Default,,0,0,0,,{\i1}Nobody crosses the ice after noon.{\i0}
Dialogue: 0,0:00:21.00,0:00:23.40,Default,,0,0,0,,We reach the hut by dusk.
`,
    },
  ],
  damaged: [
    {
      text: sample.replace('00:00:21,000', '00:00:22,000'),
      says: 'The timing of the subtitle at 0:21 changed from 00:00:21,000–00:00:23,400 to 00:00:22,000–00:00:23,400.',
    },
    {
      text: sample.replace('GUIDE', 'PILOT'),
      says: 'The speaker of the subtitle at 0:07 changed from “GUIDE” to “PILOT”.',
    },
  ],
  like: (count) =>
    Array.from(
      { length: count },
      (_, n) => `${n + 1}\n${clock(n * 4)},000 --> ${clock(n * 4 + 3)},000\nMarker ${n + 100} is in sight.\n`,
    ).join('\n'),
  presentation: /^\d+$|<\/?i>/gm,
};
