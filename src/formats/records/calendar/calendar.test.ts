import { expect, test } from 'vitest';
import { check, serious } from '../../../audit/testing/check.ts';
import { fixture } from './calendar.fixture.ts';
import { read } from './calendar.ts';

const { sample } = fixture;
const AGENDA = `Monday 7 April 2031
09:00-09:30 Stand-up @ Room 4
10:00 Budget review
2pm - 3pm Client call
`;

test('a changed zone is one change, not one for each time', async () => {
  const result = await check(sample, sample.replaceAll('Europe/London', 'Europe/Paris'));
  expect(serious(result)).toEqual([
    'The start of the event “Band rehearsal” on 8 April changed from 8 April 2031 19:00 Europe/London to 8 April 2031 19:00 Europe/Paris.',
  ]);
});

test('an event may not end before it starts', () => {
  expect(read(sample.replace('T203000', 'T183000')).problems.map(({ message }) => message)).toEqual([
    'The event “Band rehearsal” on 8 April ends before it starts.',
  ]);
});

test.each(['BEGIN:VEVENT\n', 'END:VEVENT\n'])('the events are still told apart without %j', (line) => {
  const at = sample.lastIndexOf(line);
  const { items, problems } = read(sample.slice(0, at) + sample.slice(at + line.length));
  expect(items.map(({ name }) => name)).toEqual(read(sample).items.map(({ name }) => name));
  expect(problems).toHaveLength(1);
});

test('an agenda is read by its days and times, on either clock', async () => {
  const result = await check(AGENDA, AGENDA.replace('2pm - 3pm', '14:00–15:00').replace('Room 4', 'Room 5'));
  expect(serious(result)).toEqual([
    'The place of the event “Stand-up” on 7 April changed from “Room 4” to “Room 5”.',
  ]);
});
