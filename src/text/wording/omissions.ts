import { areEquivalent, areRelated } from '../terms/meaning.ts';
import { isFigure } from '../terms/term.ts';
import type { Run } from './fit.ts';
import { isName, wholeName } from './naming.ts';
import { alone, fateOf, oneSided, quote, spotsIn, type Difference } from './reason.ts';
import {
  around,
  beside,
  hasMarker,
  isAnchor,
  isFree,
  seek,
  textOf,
  type Spot,
  type Wording,
} from './spots.ts';

/** How much more content a stretch must have than what faces it, in content words, to count as lost or added. */
const LEAST = { phrase: 2.7, clause: 2, condition: 1, entry: 1 };
const LIGHT = 0.3;
const CHARACTER = 0.4;
const QUOTED_LENGTH = 90;

/** A term that the other side has, here or close by, is at most said once more or once less. */
function isEchoed({ term, side: { other } }: Spot): boolean {
  return other.has(term.key) || (other.surroundings?.hasNearby(term) ?? false);
}

function weightOf(spot: Spot): number {
  const { term } = spot;
  if (!spot.isContent || !isFree(spot)) return 0;
  if (term.type === 'word' && term.form.length === 1) return CHARACTER;
  return term.meaning.grade === 'light' || term.value?.vague ? LIGHT : 1;
}

const newsOf = (spot: Spot): number => (weightOf(spot) > 0 && !isEchoed(spot) ? weightOf(spot) : 0);
const sum = (spots: readonly Spot[], weigh: (spot: Spot) => number): number =>
  spots.reduce((total, spot) => total + weigh(spot), 0);

/** The stretches of a sentence between its anchors, cut down to what has no partner. */
function stretchesOf({ spots }: Wording): Run[] {
  const runs: Run[] = [];
  let open: Run | undefined;
  for (const spot of spots) {
    if (isAnchor(spot) || spot.sentence !== open?.first.sentence) open = undefined;
    if (!isFree(spot)) continue;
    if (open) open.last = spot;
    else runs.push((open = alone(spot)));
  }
  return runs;
}

/** What the other side has, without a partner, next to the same anchors. */
function facing({ first, last }: Run): Spot[] {
  const found = new Set<Spot>();
  const ends = [
    [seek(first, -1, 'sentence', isAnchor), 1],
    [seek(last, 1, 'sentence', isAnchor), -1],
  ] as const;
  for (const [anchor, step] of ends) {
    if (anchor) seek(anchor.partner!, step, 'sentence', (spot) => isAnchor(spot) || !found.add(spot));
  }
  return [...found].filter(isFree);
}

/** "Null and void" loses nothing when one half goes. */
function restatesNeighbour({ first, last }: Run): boolean {
  const neighbours = [seek(first, -1, 'sentence', isAnchor), seek(last, 1, 'sentence', isAnchor)];
  return spotsIn({ first, last }).some(({ term: { meaning }, isContent }) =>
    neighbours.some(
      (other) =>
        isContent &&
        other &&
        (areRelated(meaning, other.term.meaning) || areEquivalent(meaning, other.term.meaning)),
    ),
  );
}

function shapeOf(run: Run): keyof typeof LEAST {
  const spots = spotsIn(run);
  if (spots.some((spot) => hasMarker(spot, ['if', 'unless']))) return 'condition';
  const firstContent = spots.find(({ isContent }) => isContent)!;
  const lastContent = spots.findLast(({ isContent }) => isContent)!;
  const [previous, following] = [
    seek(firstContent, -1, 'sentence', isAnchor),
    seek(lastContent, 1, 'sentence', isAnchor),
  ];
  const isWhole = previous?.clause !== firstContent.clause && following?.clause !== lastContent.clause;
  const joins = (spot: Spot): boolean => hasMarker(spot, ['and', 'or']);
  const isListed = spots.some(joins) || (isWhole && previous && seek(previous, 1, 'sentence', joins));
  if (isListed && !restatesNeighbour(run)) return 'entry';
  return isWhole ? 'clause' : 'phrase';
}

function trimmed(run: Run): Run {
  const spots = spotsIn(run);
  const counts = (spot: Spot): boolean =>
    spot.isContent || (spot.term.type === 'marker' && !hasMarker(spot, ['and', 'or', 'but']));
  return { first: spots.find(counts)!, last: spots.findLast(({ isContent }) => isContent)! };
}

/** Clauses, conditions and entries of lists that one side has, with nothing like as much in their place. */
export function findOmissions(side: Wording): Difference[] {
  const runs = stretchesOf(side).filter((run) => sum(spotsIn(run), weightOf) >= 1);
  const verdicts = runs.flatMap((run) => {
    const news = sum(spotsIn(run), newsOf);
    if (news < 1) return [];
    const shape = shapeOf(run);
    const answer = facing(run);
    if (shape === 'condition' && answer.some(({ term }) => term.type === 'marker')) return [];
    const anchors = around(run.first, 'sentence').filter(isAnchor);
    const sentences = new Map(anchors.map(({ partner }) => [partner!.sentence, partner!]));
    const gained =
      anchors.length > 0
        ? sum(
            [...sentences.values()].flatMap((spot) => around(spot, 'sentence')),
            newsOf,
          )
        : sum(side.other.spots.slice(0, 200), newsOf);
    const lost = Math.max(news, sum(around(run.first, 'sentence'), newsOf));
    const surplus = Math.min(news - sum(answer, weightOf), lost - gained);
    return surplus >= LEAST[shape] ? [{ run: trimmed(run), shape }] : [];
  });
  return verdicts.map(({ run, shape }) => {
    const noun =
      shape !== 'condition'
        ? ''
        : spotsIn(run).some((spot) => hasMarker(spot, ['unless']))
          ? 'the exception '
          : 'the condition ';
    return oneSided(run, `${noun}${quote(run, QUOTED_LENGTH)} ${fateOf(run.first)}`);
  });
}

/** "Step 2:" and "1)" number a list, and "these three things:" counts it. */
function onlyCounts(spot: Spot): boolean {
  const { term, marks, sentence, side } = spot;
  if (!/^\d\d?$/.test(term.key)) return false;
  const opensSentence = beside(spot, -2)?.sentence !== sentence;
  const isEnclosed = marks.startsWith(')') && (beside(spot, -1)?.marks ?? side.opening).endsWith('(');
  return (
    term.key === '1' ||
    isEnclosed ||
    (opensSentence && /^[.):,]/.test(marks)) ||
    side.statements[sentence]!.text.endsWith(':')
  );
}

function isFoundElsewhere(spot: Spot): boolean {
  const { term, side } = spot;
  const { surroundings } = side.other;
  if (side.other.has(term.key) || surroundings?.hasSpare(term)) return true;
  const isYear = /^[12]\d{3}$/.test(term.key) && beside(spot, -1)?.term.value?.measure === 'date';
  if ((!side.isOriginal || isYear) && surroundings?.hasNearby(term)) return true;
  if (isYear) return surroundings?.mentions(term.key) ?? false;
  const previous = beside(spot, -1);
  return (
    !side.isOriginal &&
    previous?.isContent === true &&
    (surroundings?.mentions(textOf(previous, spot)) ?? false)
  );
}

/** Numbers, dates and codes that one side has, and the other has nowhere. */
export function findLoneFigures(side: Wording, counts: (spot: Spot) => boolean = () => true): Difference[] {
  return side.spots.flatMap((spot) => {
    if (!isFree(spot) || !isFigure(spot.term) || !counts(spot)) return [];
    spot.doubtful = true;
    if (onlyCounts(spot) || isFoundElsewhere(spot)) return [];
    const year = beside(spot, 1);
    const run = { first: spot, last: year?.term.start === spot.term.start && isFree(year) ? year : spot };
    return oneSided(run, `${quote(run)} ${fateOf(spot)}`);
  });
}

/** Names that the other document never mentions. */
export function findLoneNames(side: Wording): Difference[] {
  return side.spots.flatMap((spot) => {
    if (spot.term.name !== 'yes' || !isFree(spot) || spot.term.meaning.listed || !isName(spot)) return [];
    spot.doubtful = true;
    const name = wholeName(spot);
    const isKnown = (part: Spot): boolean =>
      !isFree(part) ||
      isEchoed(part) ||
      (!part.term.meaning.listed && (side.other.surroundings?.mentions(part.term.form) ?? false));
    return spotsIn(name).some(isKnown) ? [] : oneSided(name, `the name ${quote(name)} ${fateOf(spot)}`);
  });
}
