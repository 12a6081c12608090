// What each format can tell of itself. Only a fault that a version brings is reported to the user.
import { describe, expect, test } from 'vitest';
import { formatById } from '../registry.ts';
import { fixture as edifact } from './edifact/edifact.fixture.ts';
import { fixture as genealogy } from './genealogy/genealogy.fixture.ts';
import { fixture as hamradio } from './hamradio/hamradio.fixture.ts';
import { fixture as subtitles } from './subtitles/subtitles.fixture.ts';
import { fixture as translation } from './translation/translation.fixture.ts';

const FAULTS = {
  subtitles: [
    subtitles,
    ['00:00:23,400', '00:00:20,400', 'The subtitle at 0:21 ends before it starts.'],
    [
      '00:00:21,000 --> 00:00:23,400\n',
      '',
      'The subtitle “We reach the hut by dusk.” has no readable start and end time.',
    ],
  ],
  genealogy: [
    genealogy,
    [
      '1 FAMC @F1@\n',
      '',
      'The link from the family of Osric Fenwold and Maud Ashgrove to Edith Fenwold has no link back.',
    ],
    ['1 SEX F\n', '1 ASSO @I9@\n', 'A link from Maud Ashgrove leads to a record that is not in the file.'],
    [
      '0 @S1@ SOUR',
      '0 @I1@ SOUR',
      'The same id is given to Osric Fenwold and the source “Saltmere parish register”.',
    ],
    ['0 TRLR', '', 'The family tree lacks its closing line, “0 TRLR”.'],
  ],
  translation: [
    translation,
    [
      'Rendez {title}',
      'Rendez-le',
      'The translation of “Return {title} within 14 days.” lacks the placeholder {title}.',
    ],
    [
      '"%d livres',
      '"%s livres',
      'Plural form 2 of the translation of “%d book” has the placeholder %s where the program fills in %d.',
    ],
    [
      '"Prolonger"',
      '"Pro"longer"',
      'The line “msgstr "Pro"longer"” has a quotation mark without a backslash before it.',
    ],
  ],
  hamradio: [
    hamradio,
    [
      '>QY9ZT ',
      '>QY9ZT/P ',
      'The length given for the call sign “QY9ZT/P” is wrong, so logging programs will misread it.',
    ],
    ['JN48 <EOR>', 'JN48', 'The end mark of the contact with QX2ABC on 12 July at 08:45, “<EOR>”, is lost.'],
  ],
  edifact: [
    edifact,
    ["CUX+2:EUR:9'\n", '', 'The message says that it has 13 segments, but has 12.'],
    ['UNZ+1+204', 'UNZ+1+240', 'The interchange opens with the control number 204, but closes with 240.'],
    ["UNT+13+1'\n", '', 'The message lacks its closing UNT segment.'],
  ],
};

describe.each(Object.entries(FAULTS))('%s', (id, [{ sample }, ...faults]) => {
  const problemsIn = async (text) => {
    const { read } = await formatById(id).load();
    return (await read(text, { title: id })).problems.map(({ message }) => message);
  };

  test('finds no fault in a sound document', async () => expect(await problemsIn(sample)).toEqual([]));

  test.each(faults)('finds %j turned into %j', async (before, after, message) => {
    expect(await problemsIn(sample.replace(before, after))).toEqual([message]);
  });
});
