import { isChatRemark } from '../../text/debris.ts';
import { isPlaceholder } from '../../text/placeholder.ts';
import type { Cause, Change, Context } from '../change.ts';
import { both, SIDES, type Both, type Node } from '../tree.ts';
import { Bags } from './bags.ts';
import { capWeights, foldChanges } from './folding.ts';
import { linkByPlace } from './gaps.ts';
import { judgeMatch, type Judging } from './judge-match.ts';
import { linkIdentical, linkRecut } from './kept.ts';
import { movesAmong } from './moves.ts';
import { compareNumbering } from './numbering.ts';
import {
  isAside,
  isLinked,
  matchesOf,
  passagesOf,
  tidy,
  type Match,
  type Passage,
  type Passages,
} from './passages.ts';
import { Reading } from './reading.ts';
import { debrisIn, lookalikeIn, respelledCode } from './residue.ts';
import { linkReworded } from './reworded.ts';
import { excusedStrays } from './strays.ts';
import { Whereabouts } from './surroundings.ts';
import { linkTranslated } from './translated.ts';

/** A note that the rest is unchanged shares words with the text, but stands for none of it. */
const canStandForOther = ({ side, text }: Passage): boolean =>
  side === 'original' || !(isPlaceholder(text) || isChatRemark(text));

/** Links every passage that has a counterpart, from the surest evidence to the weakest. */
function linkPassages(passages: Passages, reading: Reading, originalText: string): Bags | undefined {
  const isOpen = (passage: Passage): boolean => !isLinked(passage) && canStandForOther(passage);
  if (reading.options.translated) {
    tidy(passages, originalText);
    linkTranslated(
      both((side) => passages[side].filter(isOpen)),
      reading,
    );
    return undefined;
  }
  linkIdentical(passages);
  tidy(passages, originalText);
  linkRecut(passages);
  const open = both((side) => passages[side].filter(isOpen));
  if (open.original.length === 0 || open.version.length === 0) return undefined;
  const bags = new Bags(open, reading);
  linkReworded(passages, bags);
  linkByPlace(passages, bags);
  return bags;
}

function changesWithin(matches: readonly Match[], { version }: Passages, judging: Judging): Change[] {
  const lookalikes: Cause = {
    name: 'lookalike',
    many: ['Invisible or look-alike characters were put into ', ' sentences.'],
  };
  const last = version.findLast((passage) => !isAside(passage));
  return matches.flatMap((match) => {
    const lookalike = lookalikeIn(match, lookalikes);
    const isSettled =
      lookalike?.isAll || match.original.every((passage) => passage.isKept && !judging.recited.has(passage));
    const changes = isSettled
      ? [respelledCode(match)]
      : judgeMatch(match, match.version.at(-1) === last, judging);
    return [...changes, lookalike?.change].filter((change) => change !== undefined);
  });
}

/** Pairs the passages in `context.alignment`, and gives the changes between those that it paired. */
export function compareProse(nodes: Both<readonly Node[]>, { trees, alignment, options }: Context): Change[] {
  if (SIDES.some((side) => nodes[side].length === 0)) return [];
  const passages = both((side) => passagesOf(nodes[side], side));
  const reading = new Reading(passages, options);
  const bags = linkPassages(passages, reading, trees.original.document.text);
  for (const { node, links } of passages.original) if (links[0]) alignment.pair(node, links[0].node);
  for (const { node, links } of passages.version) if (links[0]) alignment.pair(links[0].node, node);

  const matches = matchesOf(passages);
  const { changes: renumberings, recited } = compareNumbering(matches, passages);
  const whereabouts = both((side) => new Whereabouts(side, passages[side], reading, bags));
  const judging = { reading, whereabouts, recited };
  const changes = [
    changesWithin(matches, passages, judging),
    renumberings,
    debrisIn(passages.version),
    options.translated ? [] : SIDES.flatMap((side) => excusedStrays(side, passages, judging)),
    movesAmong(matches),
  ].flat();
  foldChanges(changes);
  capWeights(changes);
  return changes;
}
