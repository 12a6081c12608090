import { LIMITS, type Marker } from '../languages/language.ts';
import { areAlternatives, areRelated } from '../terms/meaning.ts';
import { fitOfEdges, fitOfRuns, holds, type Run } from './fit.ts';
import { alone, keyOf, quote, spliceOf, spotsIn, tell, type Difference } from './reason.ts';
import {
  around,
  beside,
  hasMarker,
  hasUse,
  isAnchor,
  seek,
  textOf,
  type Spot,
  type Wording,
} from './spots.ts';

/** Terms that kept together, with their counterpart. */
interface Unit {
  sort: 'figure' | 'name' | 'word';
  old: Run;
  fresh: Run;
}

/** How well each of two things must fit the other's place, and how much better than their own. */
const DEMAND = {
  figure: { fit: 0.25, margin: 0.3 },
  name: { fit: 0.25, margin: 0.5 },
  word: { fit: 0.9, margin: 1.2 },
};
const PREPOSITION_FIT = 0.6;
const MOST_RIVALS = 12;

function sortOf(spot: Spot): Unit['sort'] {
  if (spot.term.type !== 'word') return 'figure';
  const names = [spot.term.name, spot.partner!.term.name];
  return names.includes('yes') || !names.includes('no') ? 'name' : 'word';
}

const isVague = ({ term: { value } }: Spot): boolean => value?.vague === true && value.measure !== 'ordinal';

const nextAnchor = (spot: Spot, step: 1 | -1): Spot | undefined => seek(spot, step, 'side', isAnchor);

/** Every figure, and the other units that have a new neighbour on either hand. */
function displacedUnits({ spots }: Wording): Unit[] {
  const units: Unit[] = [];
  for (const spot of spots) {
    if (!isAnchor(spot) || spot.told || spot.bond === 'opposed' || isVague(spot)) continue;
    const [sort, partner, open] = [sortOf(spot), spot.partner!, units.at(-1)];
    const follows = open?.old.last === beside(spot, -1) && open?.fresh.last === beside(partner, -1);
    if (open && follows && open.sort === sort && open.old.last.clause === spot.clause)
      [open.old.last, open.fresh.last] = [spot, partner];
    else units.push({ sort, old: alone(spot), fresh: alone(partner) });
  }
  return units.filter(
    ({ sort, old, fresh }) =>
      sort === 'figure' ||
      nextAnchor(old.first, -1)?.partner !== nextAnchor(fresh.first, -1) ||
      nextAnchor(old.last, 1)?.partner !== nextAnchor(fresh.last, 1),
  );
}

/** The small word that brings a term in: "from", "by", "at least". */
function introducer({ first }: Run): Spot | undefined {
  const previous = seek(first, -1, 'clause', ({ term }) => term.meaning.grade !== 'filler');
  return previous && !previous.isContent && !hasMarker(previous, ['and', 'or']) ? previous : undefined;
}

function fitInPlaceOf(old: Run, fresh: Run, rival: Run): number {
  const [mine, theirs] = [introducer(old), introducer(fresh)];
  return (
    fitOfRuns(old, fresh, rival) +
    fitOfEdges(old, fresh) +
    (mine && mine.term.key === theirs?.term.key ? PREPOSITION_FIT : 0)
  );
}

function between(a: Run, b: Run): Spot[] {
  const [left, right] = a.first.index < b.first.index ? [a, b] : [b, a];
  return left.last.side.spots.slice(left.last.index + 1, Math.min(right.first.index, left.last.index + 40));
}

/** The members of a list, and the two ends of "is", may stand in any order. */
function areInterchangeable(a: Run, b: Run): boolean {
  const spots = between(a, b).filter(({ term }) => term.meaning.grade !== 'filler');
  if (a.first.sentence !== b.first.sentence) return false;
  if (spots.length === 1 && spots[0]!.term.key === 'be') return true;
  const isList = spots.every((spot) => spot.isContent || hasMarker(spot, ['and', 'or']));
  const [left, right] = a.first.index < b.first.index ? [a, b] : [b, a];
  // In "she trains Ann, and Bob will leave", each belongs to a clause of its own.
  const endsClause = left.last.marks === ',' && beside(left.first, -1)?.clause === left.last.clause;
  if (
    endsClause &&
    spots.length === 1 &&
    hasMarker(beside(right.last, 1) ?? right.last, ['will', 'must', 'may'])
  )
    return false;
  return (
    isList &&
    (spots.length === 0 ||
      spots.every(
        ({ clause, isContent }) =>
          !isContent || (clause !== left.last.clause && clause !== right.first.clause),
      ))
  );
}

const isAgent = (run: Run): boolean => hasUse(introducer(run), 'agents');

/** How many words of its clause a unit would keep in the given place. */
function companyIn(old: Run, fresh: Run, rival: Run): number {
  const keeps = (spot: Spot): boolean =>
    isAnchor(spot) && !holds(old, spot) && !holds(rival, spot) && spot.partner!.clause === fresh.first.clause;
  return around(old.first, 'clause').filter(keeps).length;
}

/** Whether the words on both hands of each, and all between them, are those that the other had. */
function areExactlyExchanged(a: Unit, b: Unit): boolean {
  const keysOf = (spots: readonly (Spot | undefined)[]): string =>
    spots.map((spot) => spot?.term.key).join(' ');
  const frame = (left: Run, right: Run): string =>
    keysOf([beside(left.first, -1), ...between(left, right), beside(right.last, 1)]);
  return (
    a.old.first.sentence === b.old.first.sentence &&
    b.fresh.first.index < a.fresh.first.index &&
    frame(a.old, b.old) === frame(b.fresh, a.fresh)
  );
}

function limitOf(run: Run): Marker | undefined {
  const marker = run.first.term.value && introducer(run)?.term.meaning.markers[0];
  return marker && LIMITS.includes(marker) ? marker : undefined;
}

/** Where just one of two figures is a limit on each side, that tells which is which, however the sentence is turned. */
function limitWentAcross(a: Unit, b: Unit): boolean | undefined {
  const [old, fresh] = (['old', 'fresh'] as const).map((side) =>
    [a, b].filter((unit) => limitOf(unit[side])),
  );
  const isTelling =
    old!.length === 1 && fresh!.length === 1 && limitOf(old![0]!.old) === limitOf(fresh![0]!.fresh);
  return isTelling && a.old.first.sentence === b.old.first.sentence ? old![0] !== fresh![0] : undefined;
}

/** "More in women than in men" became "more among men than women". */
function crossedContrast(a: Unit, b: Unit): boolean {
  const isContrast = (left: Run, right: Run): boolean => {
    const spots = between(left, right);
    const others = spots.filter((spot) => spot.isContent && !hasUse(spot, 'contrasts'));
    return (
      left.first.clause === right.first.clause &&
      spots.some((spot) => hasUse(spot, 'contrasts')) &&
      others.length <= Number(a.sort === 'figure')
    );
  };
  const isTurned = around(a.old.first, 'clause').some(({ bond }) => bond === 'opposed');
  return (
    b.fresh.first.index < a.fresh.first.index &&
    !isTurned &&
    isContrast(a.old, b.old) &&
    isContrast(b.fresh, a.fresh)
  );
}

/** "A delivers to B" and "B receives from A". */
const isToldFromOtherEnd = ({ old, fresh }: Unit): boolean =>
  [old, fresh].some(({ first }) =>
    around(first, 'clause').some(
      (spot) => hasUse(spot, 'converses') && (spot.bond ?? 'opposed') === 'opposed',
    ),
  );

function fitEachOthersPlaces(a: Unit, b: Unit): boolean {
  if (between(a.old, b.old).length > 0 && areExactlyExchanged(a, b)) return true;
  const gains = [
    [a, b],
    [b, a],
  ].map(
    ([own, other]) =>
      companyIn(own!.old, other!.fresh, other!.old) - companyIn(own!.old, own!.fresh, other!.old),
  );
  if (a.sort !== 'word' && Math.min(...gains) >= 0 && gains[0]! + gains[1]! >= (gains.includes(0) ? 3 : 2))
    return true;
  const crossed = [fitInPlaceOf(a.old, b.fresh, b.old), fitInPlaceOf(b.old, a.fresh, a.old)];
  const own = fitInPlaceOf(a.old, a.fresh, b.old) + fitInPlaceOf(b.old, b.fresh, a.old);
  const demand = areAlternatives(a.old.first.term.meaning, b.old.first.term.meaning)
    ? DEMAND.figure
    : DEMAND[a.sort];
  return Math.min(...crossed) >= demand.fit && crossed[0]! + crossed[1]! >= own + demand.margin;
}

/** "The plant was closed" and "we closed the plant". */
function differInVoice(a: Unit, b: Unit): boolean {
  if (
    a.old.first.clause !== b.old.first.clause &&
    a.fresh.first.clause !== b.fresh.first.clause &&
    areAlternatives(a.old.first.term.meaning, b.old.first.term.meaning)
  )
    return false;
  const isReinflected = ({ old, fresh }: Unit): boolean =>
    old.first.term.form !== fresh.first.term.form && beside(old.first, -1)?.term.key === 'be';
  const spots = [...between(a.old, b.old), ...between(a.fresh, b.fresh)];
  return [a, b].some(isReinflected) || spots.some(({ term, partner }) => !partner && term.key === 'be');
}

/** What was "provided by" the one, the other now "provides". */
function tookOverDeed(agent: Unit, rival: Unit): boolean {
  const verb = isAgent(agent.old) ? beside(introducer(agent.old)!, -1)?.partner : undefined;
  return (
    verb !== undefined && beside(verb, -1) === rival.fresh.last && verb.marks !== '-' && !isAgent(agent.fresh)
  );
}

/** "The firm's director" and "director of the firm". */
function turnedOwnership({ old, fresh }: Unit): boolean {
  const owns = (spot: Spot | undefined): boolean => hasUse(spot, 'ownership');
  return [
    [old, fresh],
    [fresh, old],
  ].some(([one, other]) => {
    const [sign, word] = [beside(one!.last, 1), introducer(other!)];
    return owns(sign) && owns(word) && sign!.term.key !== word!.term.key;
  });
}

function haveChangedPlaces(a: Unit, b: Unit): boolean {
  const measures = [a, b].map(({ old }) => old.first.term.value?.measure);
  const areAlike =
    measures[0] === measures[1] || (limitOf(a.old) !== undefined && limitOf(a.old) === limitOf(b.old));
  if (a.sort !== b.sort || !areAlike) return false;
  if (!(limitWentAcross(a, b) ?? (crossedContrast(a, b) || fitEachOthersPlaces(a, b)))) return false;
  if (keyOf(a.old) === keyOf(b.old) || (a.sort !== 'figure' && isToldFromOtherEnd(a))) return false;
  if (turnedOwnership(a) || turnedOwnership(b)) return false;
  if (areInterchangeable(a.old, b.old) || areInterchangeable(a.fresh, b.fresh)) return false;
  if (
    a.sort === 'word' &&
    (differInVoice(a, b) ||
      [a, b].some(({ old }) => old.first.bond === 'loose') ||
      areRelated(a.old.first.term.meaning, b.old.first.term.meaning))
  )
    return false;
  // Turning a sentence into the passive exchanges its parties, and nothing else.
  return (
    a.sort === 'figure' ||
    tookOverDeed(a, b) ||
    tookOverDeed(b, a) ||
    (isAgent(a.old) || isAgent(b.old)) === (isAgent(a.fresh) || isAgent(b.fresh))
  );
}

function exchange(a: Run, b: Run, clause: string): Difference {
  const [first, second] = [a, b].map((run) => ({ first: run.first.partner!, last: run.last.partner! })) as [
    Run,
    Run,
  ];
  for (const run of [a, b]) for (const spot of spotsIn(run)) tell(alone(spot.partner!));
  tell(a);
  tell(b);
  const [field, outcome] = [keyOf(a), keyOf(b)];
  return {
    kind: 'altered',
    severity: 'serious',
    clause,
    from: textOf(a.first, a.last),
    to: textOf(b.first, b.last),
    splices: [
      spliceOf(first, textOf(second.first, second.last)),
      spliceOf(second, textOf(first.first, first.last)),
    ],
    field,
    outcome,
    signature: `${field} ↔ ${outcome}`,
    before: [...new Set([a.first.sentence, b.first.sentence])],
    after: [...new Set([first.first.sentence, second.first.sentence])].sort((x, y) => x - y),
  };
}

/** "The Seller pays the Buyer" and "the Seller is paid by the Buyer" have their words in the same order. */
function reversedByVoice(agent: Spot): Difference | undefined {
  const [verb, actor] = [beside(agent, -1), seek(agent, 1, 'clause', ({ isContent }) => isContent)];
  const auxiliary = verb && beside(verb, -1);
  if (!verb?.partner || !actor?.partner || auxiliary?.term.key !== 'be' || auxiliary.partner)
    return undefined;
  const subject = seek(verb, -1, 'clause', isAnchor);
  const object = seek(verb.partner, 1, 'clause', ({ term }) => term.meaning.grade !== 'filler');
  if (!subject || object !== actor.partner || seek(verb.partner, -1, 'clause', isAnchor) !== subject.partner)
    return undefined;
  const isPerson = actor.term.name === 'yes' && !actor.term.meaning.listed;
  if ((sortOf(subject) !== sortOf(actor) && !isPerson) || /ing$/.test(actor.term.form)) return undefined;
  const [a, b] = (agent.side.isOriginal ? [subject, actor] : [subject.partner!, actor.partner]).map(
    alone,
  ) as [Run, Run];
  return exchange(a, b, `${quote(a)} and ${quote(b)} changed roles`);
}

function isInOrder({ spots }: Wording): boolean {
  let last = -1;
  return spots.every((spot) => !isAnchor(spot) || last <= (last = spot.partner!.index));
}

/** Two values, names or words that both still occur, each where the other was. */
export function findSwaps(before: Wording): Difference[] {
  const differences = [before, before.other].flatMap(({ spots }) =>
    spots
      .filter(({ partner, term }) => !partner && term.meaning.uses.includes('agents'))
      .flatMap((agent) => reversedByVoice(agent) ?? []),
  );
  const units = isInOrder(before) ? [] : displacedUnits(before);
  units.forEach((a, index) => {
    const b = units
      .slice(index + 1, index + 1 + MOST_RIVALS)
      .find((rival) => !a.old.first.told && !rival.old.first.told && haveChangedPlaces(a, rival));
    if (b) differences.push(exchange(a.old, b.old, `${quote(a.old)} and ${quote(b.old)} changed places`));
  });
  return differences;
}
