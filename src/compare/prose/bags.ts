import { isContent, isFigure, type Term } from '../../text/terms/term.ts';
import { both, SIDES, type Both, type Side } from '../tree.ts';
import type { Passage } from './passages.ts';
import type { Reading } from './reading.ts';

/** A passage's content, without its order. Each link claims what its two ends share. */
export interface Bag {
  readonly passage: Passage;
  /** The content terms, and the number by which each is known. */
  readonly terms: readonly Term[];
  readonly ids: readonly number[];
  readonly unclaimed: Map<number, number>;
  weight: number;
  /** The weight of what is unclaimed. */
  rest: number;
}

export interface Overlap {
  weight: number;
  count: number;
  hasFigure: boolean;
}

const LIGHT = 0.4;
/** Under 1, so that where two values were swapped, each passage goes with its words and not with its value. */
const FIGURE = 0.8;

/** The bags of the passages that were not kept word for word. */
export class Bags {
  readonly sides: Both<Bag[]>;
  readonly #byPassage = new Map<Passage, Bag>();
  readonly #ids = new Map<string | number, number>();
  readonly #examples: Term[] = [];
  readonly #weights: number[];

  constructor(passages: Both<readonly Passage[]>, reading: Reading) {
    this.sides = both((side) =>
      passages[side].map((passage) => this.#fill(passage, reading.termsOf(passage).filter(isContent))),
    );
    const frequencies = both(() => new Int32Array(this.#examples.length));
    for (const side of SIDES)
      for (const bag of this.sides[side]) for (const id of bag.unclaimed.keys()) frequencies[side][id]!++;
    const size = Math.max(passages.original.length, passages.version.length) + 4;
    this.#weights = this.#examples.map((term, id) => {
      const rarity =
        Math.log(1 + size / Math.max(frequencies.original[id]!, frequencies.version[id]!)) /
        Math.log(1 + size);
      return rarity * (isFigure(term) ? FIGURE : term.meaning.grade === 'content' && !term.value ? 1 : LIGHT);
    });
    for (const bag of this.#byPassage.values())
      bag.rest = bag.weight = bag.ids.reduce((sum, id) => sum + this.#weights[id]!, 0);
  }

  #fill(passage: Passage, terms: readonly Term[]): Bag {
    const unclaimed = new Map<number, number>();
    const ids = terms.map((term) => {
      let id = this.idOf(term);
      if (id === undefined)
        this.#ids.set(term.meaning.equivalents[0] ?? term.key, (id = this.#examples.push(term) - 1));
      unclaimed.set(id, (unclaimed.get(id) ?? 0) + 1);
      return id;
    });
    const bag = { passage, terms, ids, unclaimed, weight: 0, rest: 0 };
    this.#byPassage.set(passage, bag);
    return bag;
  }

  idOf(term: Term): number | undefined {
    return this.#ids.get(term.meaning.equivalents[0] ?? term.key);
  }

  of(passage: Passage | undefined): Bag | undefined {
    return passage && this.#byPassage.get(passage);
  }

  weightOf(id: number): number {
    return this.#weights[id]!;
  }

  /** What two bags share of what is still unclaimed; `claim` takes it out of both. */
  overlap(a: Bag, b: Bag, claim = false): Overlap {
    const [small, large] = a.unclaimed.size <= b.unclaimed.size ? [a, b] : [b, a];
    const shared = { weight: 0, count: 0, hasFigure: false };
    for (const [id, own] of small.unclaimed) {
      const count = Math.min(own, large.unclaimed.get(id) ?? 0);
      if (count === 0) continue;
      shared.weight += count * this.#weights[id]!;
      shared.count += count;
      shared.hasFigure ||= isFigure(this.#examples[id]!);
      if (claim) for (const bag of [a, b]) this.claim(bag, id, count);
    }
    return shared;
  }

  claim(bag: Bag, id: number, count: number): void {
    const left = (bag.unclaimed.get(id) ?? 0) - count;
    if (left < 0) return;
    if (left > 0) bag.unclaimed.set(id, left);
    else bag.unclaimed.delete(id);
    bag.rest -= count * this.#weights[id]!;
  }

  /** Everything on one side that no link has claimed. */
  spareOn(side: Side): Set<number> {
    return new Set(this.sides[side].flatMap(({ unclaimed }) => [...unclaimed.keys()]));
  }
}
