// Links the last passages by their place alone, where that leaves no doubt.

import { SIDES } from '../tree.ts';
import type { Bag, Bags } from './bags.ts';
import { isCode, isHeading, isLinked, link, type Passage, type Passages } from './passages.ts';

/** Passages of so few content terms can be reworded without keeping any. */
const FEW_TERMS = 3;

const areLinked = (a: Passage | undefined, b: Passage | undefined): boolean =>
  a && b ? (a.links.length <= b.links.length ? a.links.includes(b) : b.links.includes(a)) : a === b;

function mayBeRetold(a: Bag, b: Bag, neighbours: readonly (Passage | undefined)[], bags: Bags): boolean {
  if (a.passage.node.item.feature !== b.passage.node.item.feature) return false;
  if (isCode(a.passage) || isCode(b.passage)) return isCode(a.passage) === isCode(b.passage);
  const [fewer, more] = [a.ids.length, b.ids.length].sort((x, y) => x - y) as [number, number];
  const sameRole = isHeading(a.passage) === isHeading(b.passage);
  if (bags.overlap(a, b).count > 0) return sameRole;
  const amidRewording = neighbours.some((neighbour) => neighbour && !neighbour.isKept);
  return (
    sameRole && (more <= FEW_TERMS || (amidRewording && fewer <= FEW_TERMS + 1 && more <= fewer * 2 + 1))
  );
}

/** One passage on each side, between the same two neighbours. */
function linkLonePairs({ original, version }: Passages, bags: Bags): void {
  for (const bag of bags.sides.original) {
    const { index } = bag.passage;
    const [previous, next] = [original[index - 1], original[index + 1]];
    const place = previous ? (previous.links.at(-1)?.index ?? NaN) + 1 : 0;
    const other = bags.of(version[place]);
    if (isLinked(bag.passage) || !other || isLinked(other.passage) || !areLinked(next, version[place + 1]))
      continue;
    if (mayBeRetold(bag, other, [previous, next], bags)) link(bag.passage, other.passage);
  }
}

/** A scrap such as "Inc." or "it is.", which one side cut off from a sentence that the other left whole. */
function linkScraps(passages: Passages, bags: Bags): void {
  for (const side of SIDES) {
    for (const { passage, ids } of bags.sides[side]) {
      if (isLinked(passage) || ids.length > 0) continue;
      const hosts = [-1, 1].flatMap((step) => passages[side][passage.index + step]?.links.slice(0, 2) ?? []);
      const host = hosts.find(({ isKept, text }) => !isKept && text.slice(0, 2000).includes(passage.text));
      if (host) link(passage, host);
    }
  }
}

export function linkByPlace(passages: Passages, bags: Bags): void {
  linkScraps(passages, bags);
  linkLonePairs(passages, bags);
}
