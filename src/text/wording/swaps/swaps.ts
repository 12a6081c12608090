import type { Run } from '../fit.ts';
import { alone, keyOf, quote, spliceOf, spotsIn, tell, type Difference } from '../reason.ts';
import { beside, hasUse, isAnchor, seek, textOf, type Spot, type Wording } from '../spots.ts';
import { seemExchanged } from './evidence.ts';
import { isHarmlessTurn } from './turns.ts';
import { displacedUnits, sortOf, type Unit } from './units.ts';

const MOST_RIVALS = 12;

const haveChangedPlaces = (a: Unit, b: Unit): boolean =>
  seemExchanged(a, b) && keyOf(a.old) !== keyOf(b.old) && !isHarmlessTurn(a, b);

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
      .filter((spot) => !spot.partner && hasUse(spot, 'agents'))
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
