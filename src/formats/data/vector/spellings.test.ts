import { expect, test } from 'vitest';
import { colourOf, lengthsOf, pathOf, transformOf } from './spellings.ts';

test('a colour has one spelling', () => {
  expect(new Set(['red', '#F00', '#ff0000', 'rgb(255, 0, 0)'].map(colourOf))).toEqual(new Set(['#ff0000']));
});

test('lengths lose padding and pixels, and keep other units', () => {
  expect(lengthsOf('1.50px,2-3 .5em 10%')).toBe('1.5 2 -3 0.5em 10%');
});

test('a transform may leave out its second number', () => {
  expect(transformOf('translate(4, 0),scale(2 2)')).toBe(transformOf('translate(4) scale(2.0)'));
  expect(transformOf('scale(2 0)')).not.toBe(transformOf('scale(2)'));
});

test.each([
  ['m.1.2.2.1h1v1z l1 1', 'M 0.1 0.2|L 0.3 0.3|L 1.3 0.3|L 1.3 1.3|Z|L 1.1 1.2'],
  ['M1 1a2 2 0 013 4', 'M 1 1|A 2 2 0 0 1 4 5'],
  ['M1 1c1 1 2 2 3 3 1 1 2 2 3 3', 'M 1 1|C 2 2 3 3 4 4|C 5 5 6 6 7 7'],
  ['M1 1 L2 oops', 'M 1 1|L2 oops'],
  ['M1 1z 5', 'M 1 1|Z|5'],
])('the path %s is %s', (written, steps) => {
  expect(pathOf(written)).toBe(steps.replaceAll('|', '\n'));
});
