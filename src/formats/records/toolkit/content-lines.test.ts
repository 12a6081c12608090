import { expect, test } from 'vitest';
import { partsOf, readContentLines } from './content-lines.ts';

test('a line may be folded anywhere, even before its colon', () => {
  expect(readContentLines('dtstart\n ;TZID="A:B"\n :2031\n\t0101')).toEqual([
    { name: 'DTSTART', parameters: new Map([['TZID', ['A:B']]]), value: '20310101', start: 0, end: 33 },
  ]);
});

test('encoded text is read in its own character set, across soft breaks', () => {
  const [line] = readContentLines('NOTE;CHARSET=windows-1252;QUOTED-PRINTABLE:=80 5 =\nor caf=E9');
  expect(line).toMatchObject({ value: '€ 5 or café', parameters: new Map() });
});

test('bytes that make no character are kept apart', () => {
  const [first, second] = readContentLines('N;QUOTED-PRINTABLE:=80\nN;QUOTED-PRINTABLE:=81');
  expect(first.value).not.toBe(second.value);
});

test('an escaped separator does not divide a value', () => {
  expect(partsOf(String.raw`a\;b;c\\;d`, ';')).toEqual(['a;b', 'c\\', 'd']);
});
