import type { Fixture } from '../../fixture.ts';

const calendarOf = (events: string): string =>
  `BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:-//Example//Diary//EN\n${events}END:VCALENDAR\n`;

const sample = calendarOf(String.raw`BEGIN:VEVENT
UID:rehearsal@example.org
DTSTART;TZID=Europe/London:20310408T190000
DTEND;TZID=Europe/London:20310408T203000
RRULE:FREQ=WEEKLY;BYDAY=TU;COUNT=10
SUMMARY:Band rehearsal
LOCATION:Scout hut
DESCRIPTION:Bring a stand\, a pencil and the 2 new marches.
ATTENDEE;PARTSTAT=ACCEPTED:mailto:conductor@example.org
BEGIN:VALARM
ACTION:DISPLAY
TRIGGER:-PT30M
END:VALARM
END:VEVENT
BEGIN:VEVENT
UID:parade@example.org
DTSTART;VALUE=DATE:20310621
SUMMARY:Midsummer parade
END:VEVENT
`);

export const fixture: Fixture = {
  name: 'band.ics',
  sample,
  restyled: [
    { why: 'a length stands for the end', text: sample.replace(/DTEND.*/, 'DURATION:PT90M') },
    { why: 'a line is folded', text: sample.replace('a pencil', 'a pen\n cil') },
    {
      why: 'defaults are spelled out',
      text: sample
        .replace('FREQ=WEEKLY', 'INTERVAL=1;FREQ=WEEKLY')
        .replace('SUMMARY:Mid', 'DTEND;VALUE=DATE:20310622\nCLASS:PUBLIC\nSUMMARY:Mid'),
    },
    {
      why: 'another program exported it',
      text: sample.replace('Diary', 'Planner').replace(/^UID/gm, 'DTSTAMP:20310101T000000Z\nUID'),
    },
  ],
  damaged: [
    {
      text: sample.replace('WEEKLY', 'MONTHLY'),
      says: 'The repetition of the event “Band rehearsal” on 8 April changed from “weekly, on Tuesday, 10 times” to “monthly, on Tuesday, 10 times”.',
    },
    {
      text: sample.replace('20310621', '20310612'),
      says: 'The start of the event “Midsummer parade” on 21 June changed from 21 June 2031 to 12 June 2031.',
    },
  ],
  like: (count) =>
    calendarOf(
      Array.from(
        { length: count },
        (_, n) =>
          `BEGIN:VEVENT\nUID:${n}@example.org\nDTSTART:${2031 + n}0501T100000Z\nSUMMARY:Concert ${n + 1}\nEND:VEVENT\n`,
      ).join(''),
    ),
  presentation: /^(VERSION|PRODID).*/gm,
};
