import type { Documents } from '../saving/library.ts';

export interface Example {
  title: string;
  story: string;
  load(): Promise<{ documents: Documents }>;
}

/** Only their documents are given. Each is checked afresh, like any other. */
export const EXAMPLES: Example[] = [
  {
    title: 'Contract, five rounds',
    story: 'See which round did the damage',
    load: () => import('./contract.ts'),
  },
  {
    title: 'Price list',
    story: 'Tidied and sorted, but is it the same?',
    load: () => import('./price-list.ts'),
  },
  { title: 'Recipe', story: 'A chat reply, pasted whole', load: () => import('./recipe.ts') },
  { title: 'Subtitles', story: 'Proofread, with a cue gone astray', load: () => import('./safety-film.ts') },
];
