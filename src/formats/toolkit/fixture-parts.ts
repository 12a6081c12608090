import type { Fixture } from '../fixture.ts';

/** The sample with one stretch rewritten. Throws if the stretch is not there, so that no fixture goes stale. */
export function edited(sample: string, from: string | RegExp, to: string): string {
  const text = sample.replace(from, to);
  if (text === sample) throw new Error(`The sample has no “${from}”.`);
  return text;
}

type Damage = [from: string | RegExp, to: string, says: string];

export const damagesOf = (sample: string, ...damages: Damage[]): Fixture['damaged'] =>
  damages.map(([from, to, says]) => ({ text: edited(sample, from, to), says }));

/** One line, or several, for each number from 1 to `count`. */
export const repeated = (count: number, write: (number: number) => string, between = '\n'): string =>
  Array.from({ length: count }, (_, index) => write(index + 1)).join(between);
