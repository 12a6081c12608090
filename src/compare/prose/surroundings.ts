import type { Term } from '../../text/terms/term.ts';
import type { Surroundings } from '../../text/wording/spots.ts';
import type { Side } from '../tree.ts';
import type { Bags } from './bags.ts';
import { isHeading, type Passage } from './passages.ts';
import type { Reading } from './reading.ts';

const NEIGHBOURS = 2;
/** A very long neighbour is no longer close by, and would be read again for each of its own. */
const LONGEST_NEIGHBOUR = 2000;
const WORD = /[\p{L}\p{N}]+/gu;
const LABELLED_NUMBER = /(?<!\p{L})\p{L}+ \d+(?:\.\d+)*/gu;

/** Answers, for one side, where else a term stands. It reads only as much as it is asked about. */
export class Whereabouts {
  readonly #passages: readonly Passage[];
  readonly #side: Side;
  readonly #reading: Reading;
  readonly #bags: Bags | undefined;
  readonly #headings: (Passage | undefined)[] = [];
  #spare: Set<number> | undefined;
  #words: Set<string> | undefined;

  constructor(side: Side, passages: readonly Passage[], reading: Reading, bags: Bags | undefined) {
    this.#side = side;
    this.#passages = passages;
    this.#reading = reading;
    this.#bags = bags;
    for (const passage of passages) {
      const leads = isHeading(passage) || passage.text.endsWith(':');
      this.#headings.push(leads ? passage : this.#headings.at(-1));
    }
  }

  around(members: readonly Passage[]): Surroundings {
    let nearby: Set<string> | undefined;
    return {
      hasNearby: (term) => (nearby ??= this.#keysAround(members)).has(term.key),
      hasSpare: (term) => this.#hasSpare(term),
      mentions: (words) => (this.#words ??= this.#allWords()).has(words),
    };
  }

  #keysAround(members: readonly Passage[]): Set<string> {
    const near = new Set<Passage | undefined>();
    for (const { index } of members) {
      for (let offset = -NEIGHBOURS; offset <= NEIGHBOURS; offset++) near.add(this.#passages[index + offset]);
      near.add(this.#headings[index]);
    }
    const keys = new Set<string>();
    for (const passage of near) {
      if (passage && passage.text.length <= LONGEST_NEIGHBOUR)
        for (const { key } of this.#reading.termsOf(passage)) keys.add(key);
    }
    return keys;
  }

  #hasSpare(term: Term): boolean {
    this.#spare ??= this.#bags?.spareOn(this.#side) ?? new Set();
    return this.#spare.has(this.#bags?.idOf(term) ?? -1);
  }

  #allWords(): Set<string> {
    const text = this.#passages.map((passage) => passage.text).join('\n');
    return new Set([WORD, LABELLED_NUMBER].flatMap((pattern) => text.match(pattern) ?? []));
  }
}
