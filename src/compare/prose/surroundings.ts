import type { Term } from '../../text/terms/term.ts';
import type { Surroundings } from '../../text/wording/spots.ts';
import type { Side } from '../tree.ts';
import type { Bags } from './bags.ts';
import type { Passage } from './passages.ts';
import type { Reading } from './reading.ts';

const NEIGHBOURS = 2;
/** A very long neighbour is no longer close by, and would be read again for each of its own. */
const LONGEST_NEIGHBOUR = 2000;
const MOST_SEARCHES = 200;
const WORD = /(?<![\p{L}\p{N}])[\p{L}\p{N}]+/uy;
const INNER_CAPITAL = /(?=\p{Lu})(?<=(?: \p{Ll}{1,12}|,) )\p{Lu}\p{L}+/uy;
const LABELLED_NUMBER = /(?<!\p{L})\p{L}+ \d+(?:\.\d+)*/uy;

/** Answers, for one side, where else a term stands. It reads only as much as it is asked about. */
export class Whereabouts {
  readonly #passages: readonly Passage[];
  readonly #side: Side;
  readonly #reading: Reading;
  readonly #bags: Bags | undefined;
  #spare: Set<number> | undefined;
  #text: string | undefined;
  #searches = 0;
  readonly #indexes = new Map<RegExp, Set<string>>();

  constructor(side: Side, passages: readonly Passage[], reading: Reading, bags: Bags | undefined) {
    this.#side = side;
    this.#passages = passages;
    this.#reading = reading;
    this.#bags = bags;
  }

  around(members: readonly Passage[]): Surroundings {
    let nearby: Set<string> | undefined;
    return {
      hasNearby: (term) => (nearby ??= this.#keysAround(members)).has(term.key),
      hasSpare: (term) => this.#hasSpare(term),
      capitalises: (word) => this.#has(word, INNER_CAPITAL),
      mentions: (words) => this.#has(words, words.includes(' ') ? LABELLED_NUMBER : WORD),
    };
  }

  #keysAround(members: readonly Passage[]): Set<string> {
    const near = new Set<Passage | undefined>();
    for (const { index, heading, leadIn } of members) {
      for (let offset = -NEIGHBOURS; offset <= NEIGHBOURS; offset++) near.add(this.#passages[index + offset]);
      near.add(heading).add(leadIn);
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

  /** Whether the pattern matches just these words anywhere. A few searches cost less than an index. */
  #has(words: string, pattern: RegExp): boolean {
    const text = (this.#text ??= this.#passages.map((passage) => passage.text).join('\n'));
    if (!this.#indexes.has(pattern)) {
      for (let at = -1; this.#searches++ < MOST_SEARCHES;) {
        pattern.lastIndex = at = text.indexOf(words, at + 1);
        if (at < 0) return false;
        if (pattern.exec(text)?.[0] === words) return true;
      }
      this.#indexes.set(pattern, new Set(text.match(new RegExp(pattern, 'gu'))));
    }
    return this.#indexes.get(pattern)!.has(words);
  }
}
