import type { Marker } from '../languages/language.ts';
import { freeOpposite, headOf, isLedInBy, isOnlyChange, isWeighty } from './counterpart.ts';
import { NEGATIONS } from './kinship.ts';
import { isNegated } from './negation.ts';
import { alone, oneSided, quote, type Difference } from './reason.ts';
import { around, hasMarker, isAnchor, isFree, type Spot, type Wording } from './spots.ts';

interface Qualifier {
  markers: readonly Marker[];
  /** What its loss does, and what its addition does; an addition that is not described is only to read. */
  lost: string;
  added?: string;
  /** Others that can do its work. */
  standIns: readonly Marker[];
}

const HEDGES: readonly Marker[] = ['might', 'may', 'probably', 'allegedly', 'usually', 'sometimes', 'rarely'];
const LIMITS: readonly Marker[] = ['atLeast', 'atMost', 'moreThan', 'lessThan'];
const SHARES: readonly Marker[] = ['most', 'some', 'few'];
const CONDITIONS: readonly Marker[] = ['if', 'unless'];

const QUALIFIERS: readonly Qualifier[] = [
  {
    markers: HEDGES,
    lost: 'makes the statement firmer than it was',
    added: 'makes the statement less firm than it was',
    standIns: [...HEDGES, ...SHARES, 'reserve', 'if', 'should'],
  },
  {
    markers: ['roughly', 'nearly'],
    lost: 'makes the figure look exact',
    standIns: [...HEDGES, 'reserve', 'roughly', 'nearly'],
  },
  {
    markers: LIMITS,
    lost: 'turns a limit into a fixed figure',
    added: 'turns a fixed figure into a limit',
    standIns: [...LIMITS, ...NEGATIONS, 'until', 'only'],
  },
  { markers: SHARES, lost: 'makes it hold for all', standIns: [...HEDGES, ...SHARES, 'many'] },
  {
    markers: ['only'],
    lost: 'lifts a restriction',
    added: 'brings in a restriction',
    standIns: [...NEGATIONS, ...CONDITIONS, 'must', 'restraint'],
  },
  {
    markers: CONDITIONS,
    lost: 'removes a condition',
    added: 'brings in a condition',
    standIns: [...CONDITIONS, ...NEGATIONS, 'only', 'after', 'but', 'or'],
  },
];

const isFiller = ({ term }: Spot): boolean => term.meaning.grade === 'filler';

/** Whether nothing on the other side could be doing the marker's work. */
function isUnanswered(marker: Spot, { standIns, markers }: Qualifier): boolean {
  const head = headOf(marker);
  if (!head?.partner || isLedInBy(head.partner, standIns)) return false;
  // "Not allowed" is "prohibited".
  if (around(marker, 'clause').some((spot) => spot.bond === 'loose' && hasMarker(spot.partner!, ['refusal'])))
    return false;
  const inSentence = freeOpposite(marker, 'sentence');
  if (inSentence.some((spot) => hasMarker(spot, standIns))) return false;
  if (markers === CONDITIONS)
    return around(marker, 'sentence').filter(isAnchor).length > 2 && inSentence.every(isFiller);
  if (markers === HEDGES && !marker.side.isOriginal)
    return marker.term.key !== 'can' && isOnlyChange(marker, 'sentence');
  const inClause = freeOpposite(marker, 'clause');
  if (markers === LIMITS) return head.term.value !== undefined && inClause.every(isFiller);
  // "Can" is as often mere ability, and a ban can be put in many ways.
  if (marker.term.key === 'can' || isNegated(marker))
    return [...inClause, ...around(marker, 'clause').filter(isFree)].every(
      (spot) => spot === marker || isFiller(spot),
    );
  return markers === HEDGES || !inClause.some(isWeighty);
}

/** Hedges, limits and conditions that came or went while the words that they bear on stayed. */
export function findQualifiers(side: Wording): Difference[] {
  const differences: Difference[] = [];
  for (const spot of side.spots) {
    if (spot.term.type !== 'marker' || !isFree(spot)) continue;
    const qualifier = QUALIFIERS.find(({ markers }) => markers.includes(spot.term.meaning.markers[0]!));
    if (!qualifier) continue;
    spot.doubtful = true;
    const effect = side.isOriginal ? qualifier.lost : qualifier.added;
    if (!effect || !isUnanswered(spot, qualifier)) continue;
    const clause = `${quote(alone(spot))} ${side.isOriginal ? 'is gone' : 'was added'}, which ${effect}`;
    differences.push(oneSided(alone(spot), clause, true));
  }
  return differences;
}
