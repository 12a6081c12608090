import type { Fixture } from '../../fixture.ts';
import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `#EXTM3U
#EXTINF:214,The Paper Herons - Low Tide Waltz
music/low-tide.ogg
#EXTINF:187,Nilo Brandt feat. Oda Fenn - Café at Dawn
music/cafe.ogg
#EXTINF:305,Oda Fenn - Lanterns (Live)
music/lanterns.ogg
`;

const TRACKS = [
  { artist: 'The Paper Herons', title: 'Low Tide Waltz', seconds: 214, file: 'music/low-tide.ogg' },
  { artist: 'Nilo Brandt ft. Oda Fenn', title: 'Café At Dawn', seconds: 187, file: 'music/cafe.ogg' },
  { artist: 'Oda Fenn', title: 'Lanterns (live)', seconds: 305, file: 'music/lanterns.ogg' },
];

const xspf = TRACKS.map(
  ({ artist, title, seconds, file }) =>
    `<track><location>${file}</location><title>${title}</title><creator>${artist}</creator><duration>${seconds}400</duration></track>`,
);
const pls = TRACKS.map(
  ({ artist, title, seconds, file }, at) =>
    `File${at + 1}=${file}\nTitle${at + 1}=${artist} - ${title}\nLength${at + 1}=${seconds}`,
);
const rows = TRACKS.map(({ artist, title, seconds, file }) => [artist, title, seconds, file].join());

export const fixture: Fixture = {
  name: 'sunday.m3u',
  sample,
  restyled: [
    {
      why: 'as XSPF',
      name: 'sunday.xspf',
      text: `<playlist version="1"><trackList>${xspf.join('\n')}</trackList></playlist>`,
    },
    { why: 'as PLS', name: 'sunday.pls', text: `[playlist]\n${pls.join('\n')}\nNumberOfEntries=3\n` },
    { why: 'as a table', name: 'sunday.csv', text: `Artist,Title,Length,File\n${rows.join('\n')}\n` },
  ],
  damaged: damagesOf(
    sample,
    [
      '(Live)',
      '(Remix)',
      'The title of the track “Lanterns (Live)” by Oda Fenn changed from “Lanterns (Live)” to “Lanterns (Remix)”.',
    ],
    [
      ':214',
      ':241',
      'The length of the track “Low Tide Waltz” by The Paper Herons changed from 3:34 to 4:01.',
    ],
  ),
  like: (count) =>
    `#EXTM3U\n${repeated(count, (n) => `#EXTINF:${100 + n},Band ${n} - Song ${n}\nmusic/${n}.ogg`)}\n`,
};
