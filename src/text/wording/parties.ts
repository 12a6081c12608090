import { freeOpposite } from './counterpart.ts';
import { wholeName } from './naming.ts';
import { replacement, type Difference } from './reason.ts';
import { around, beside, hasUse, isFiller, isFree, type Wording } from './spots.ts';

/** "Either party" in the place of "the Supplier", or the reverse, in a clause that is otherwise as it was. */
export function findNarrowedParties(side: Wording): Difference[] {
  const inclusive = side.spots.filter((spot) => isFree(spot) && hasUse(spot, 'inclusiveWords'));
  return inclusive.flatMap((first) => {
    const last = beside(first, 1);
    if (!last?.isContent) return [];
    const open = around(first, 'clause').filter((spot) => isFree(spot) && !isFiller(spot));
    const facing = freeOpposite(last, 'clause').filter((spot) => !isFiller(spot));
    if (open.length !== 2 || open[0] !== first || open[1] !== last) return [];
    if (facing.length === 0 || facing.some(({ term }) => term.name !== 'yes')) return [];
    const [all, one] = [{ first, last }, wholeName(facing[0]!)];
    return side.isOriginal ? replacement(all, one) : replacement(one, all);
  });
}
