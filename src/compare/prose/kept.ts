// Finds the text that both sides have word for word, however each has cut it into passages.

import { alignLists, type Listed } from '../lists.ts';
import { both, otherSide, SIDES, type Both } from '../tree.ts';
import { isLinked, link, type Passage, type Passages } from './passages.ts';

const OPENING_LENGTH = 12;
const MOST_TRIES = 4;

function keep(a: Passage, b: Passage): void {
  link(a, b);
  a.isKept = b.isKept = true;
}

export function linkIdentical(passages: Passages): void {
  const listed = both((side): Listed => {
    const list = passages[side];
    const identity = (index: number) => (isLinked(list[index]!) ? undefined : list[index]!.text);
    return { length: list.length, identities: [identity], features: () => [] };
  });
  alignLists(listed.original, listed.version, Infinity).forEach((partner, index) => {
    const [a, b] = [passages.original[index]!, passages.version[partner]];
    if (b && a.text === b.text && !isLinked(a) && !isLinked(b)) keep(a, b);
  });
}

/** Reads on along both sides from two passages that start alike, until they end together or disagree. */
function readAlong(passages: Passages, start: Both<Passage>): Both<Passage>[] | undefined {
  const steps = [start];
  const rest = both((side) => start[side].text);
  for (;;) {
    const ended = rest.original.length <= rest.version.length ? 'original' : 'version';
    const longer = otherSide(ended);
    if (!rest[longer].startsWith(rest[ended])) return undefined;
    const remainder = rest[longer].slice(rest[ended].length);
    if (remainder === '') return steps;
    // No passage ends inside a word or a number.
    if (/\w\w/.test(rest[ended].slice(-1) + remainder[0])) return undefined;
    const next = passages[ended][steps.at(-1)![ended].index + 1];
    if (!next || isLinked(next)) return undefined;
    steps.push({ ...steps.at(-1)!, [ended]: next });
    [rest[longer], rest[ended]] = [remainder.trimStart(), next.text];
    if (next.number && !rest[longer].startsWith(next.text.slice(0, 1)))
      rest[longer] = withoutNumber(rest[longer], next.number);
  }
}

/** A clause's number may stand in the middle of a paragraph that the other side has cut before it. */
const withoutNumber = (text: string, number: string): string =>
  text.startsWith(number) ? text.slice(number.length).replace(/^[.)]? /, '') : text;

export function linkRecut(passages: Passages): void {
  const byOpening = new Map<string, Passage[]>();
  const openingOf = ({ text }: Passage): string => text.slice(0, OPENING_LENGTH);
  for (const passage of passages.version.toReversed()) {
    if (!isLinked(passage) && !byOpening.get(openingOf(passage))?.push(passage))
      byOpening.set(openingOf(passage), [passage]);
  }
  let expected = 0;
  for (const original of passages.original) {
    if (!isLinked(original)) {
      const alike = byOpening.get(openingOf(original)) ?? [];
      while (alike.length > 0 && isLinked(alike.at(-1)!)) alike.pop();
      for (const version of [passages.version[expected], ...alike.slice(-MOST_TRIES).reverse()]) {
        const steps =
          version && !isLinked(version) && !isLinked(original) && readAlong(passages, { original, version });
        if (steps && SIDES.every((side) => steps[0]![side].text !== ''))
          for (const step of steps) keep(step.original, step.version);
      }
    }
    expected = (original.links.at(-1)?.index ?? expected) + 1;
  }
}
