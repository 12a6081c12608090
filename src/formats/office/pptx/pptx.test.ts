import { describe, expect, it } from 'vitest';
import { check, serious } from '../../../audit/testing/check.ts';
import { linesIn, NAMED, placesIn } from '../../prose/testing/reading.ts';
import { packSlides, textShape } from './pack.ts';
import { read } from './pptx.ts';

const deck = packSlides([
  {
    shapes: `<p:grpSp>${textShape('Loans rose by 4%')}</p:grpSp>${textShape('Results', 'title')}`,
    notes: textShape('Thank the staff.'),
  },
  { shapes: textShape('Plans', 'title') + textShape('Open on Sundays') },
]);

describe('a presentation', () => {
  it('is read slide by slide, the title first and the notes last', () => {
    const content = read(deck, NAMED);
    expect(linesIn(content)).toEqual([
      'Results',
      'Loans rose by 4%',
      'Thank the staff.',
      'Plans',
      'Open on Sundays',
    ]);
    expect(placesIn(content)).toEqual(['Slide 1', 'Slide 1', 'Slide 1, notes', 'Slide 2', 'Slide 2']);
  });

  it.each([
    'Slide 1: Results\n• Loans rose by 4%\nNotes: Thank the staff.\n\nSlide 2: Plans\n• Open on Sundays',
    '### Slide 1\n\n**Title:** Results\n\n- Loans rose by 4%\n\n---\n\n### Slide 2\n\n**Title:** Plans\n\n- Open on Sundays',
  ])('is the same as its outline %j, until a figure changes', async (outline) => {
    expect((await check(deck, outline)).findings).toEqual([]);
    expect(serious(await check(deck, outline.replace('4%', '6%')))).toHaveLength(1);
  });
});
