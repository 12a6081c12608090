import { around, isAnchor, isFree, seek, type Spot } from './spots.ts';

/** The content word that a marker bears on: the next in its clause, or else the one before. */
export function headOf(marker: Spot): Spot | undefined {
  const weighty = ({ isContent, term, partner }: Spot): boolean =>
    isContent && (term.meaning.grade === 'content' || partner !== undefined);
  return (
    seek(marker, 1, 'clause', weighty) ??
    seek(marker, -1, 'clause', weighty) ??
    seek(marker, -1, 'sentence', weighty)
  );
}

/** The terms without a partner in the clauses, or sentences, that the words around this spot went to. */
export function freeOpposite(spot: Spot, within: 'clause' | 'sentence'): Spot[] {
  const head = headOf(spot);
  const anchors = [...around(spot, 'clause'), ...(head ? [head] : [])].filter(isAnchor);
  const places = new Map(anchors.map(({ partner }) => [partner![within], partner!]));
  return [...places.values()].flatMap((place) => around(place, within).filter(isFree));
}

export const isWeighty = ({ term, isContent }: Spot): boolean =>
  isContent && term.meaning.grade === 'content';
