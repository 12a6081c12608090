import type { Format } from '../format.ts';

export const formats: Format[] = [
  {
    id: 'subtitles',
    title: 'Subtitles',
    shape: 'records',
    extensions: ['srt', 'vtt', 'ass', 'ssa'],
    carries: ['properties', 'comments'],
    about: {
      syntaxes: 'SubRip, WebVTT, ASS',
      compares: 'The words, speaker, start and end of each subtitle; positions and colours',
      omits: 'Italics and bold; TTML and SCC',
    },
    detect(sample) {
      if (/^\s*(WEBVTT|\[Script Info\])/.test(sample)) return 1;
      const timing = sample.search(/^ *[\d:]{4,9}[,.]\d{1,3} *--> *[\d:]{4,9}/m);
      return timing < 0 ? 0 : timing < 80 ? 0.95 : 0.15;
    },
    load: () => import('./subtitles/subtitles.ts'),
  },
  {
    id: 'genealogy',
    title: 'Family tree',
    shape: 'records',
    extensions: ['ged', 'gedcom'],
    about: {
      syntaxes: 'GEDCOM 5.5 and 7',
      compares: 'People, families, events, notes and sources, and whom each link leads to',
      omits: 'The export header; the ANSEL character set',
    },
    detect: (sample) => (/^\s*0 (HEAD[ \t]*\n|@[^@\s]+@ (INDI|FAM)\b)/.test(sample) ? 1 : 0),
    load: () => import('./genealogy/genealogy.ts'),
  },
];
