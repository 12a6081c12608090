import { fullyVisible, visible } from './visible.ts';

/** A stretch of two texts. Where it is not `changed`, they differ at most in presentation. */
export interface Stretch {
  before: string;
  after: string;
  changed: boolean;
}

/** Two texts, cut into what they share and what changed. Joined again, the stretches give both. */
export type Marked = readonly Stretch[];

/** One of the two texts, or both in one with each removal before what replaced it. */
export type Showing = 'before' | 'after' | 'merged';

export interface Run {
  /** Safe to show. */
  text: string;
  mark?: 'removed' | 'added';
}

export const unmarked = (before: string, after: string): Marked => [{ before, after, changed: false }];

export const markedWhole = (before: string, after: string): Marked => [
  { before, after, changed: before !== after },
];

export const hasText = (marked: Marked, side: 'before' | 'after'): boolean =>
  marked.some((stretch) => stretch[side] !== '');

export function runsOf(marked: Marked, showing: Showing): Run[] {
  const runs = marked.flatMap(({ before, after, changed }): Run[] => {
    if (!changed)
      return [{ text: visible(showing === 'merged' ? after || before : { before, after }[showing]) }];
    return [
      { text: showing === 'after' ? '' : fullyVisible(before), mark: 'removed' },
      { text: showing === 'before' ? '' : fullyVisible(after), mark: 'added' },
    ];
  });
  return runs.filter(({ text }) => text !== '');
}
