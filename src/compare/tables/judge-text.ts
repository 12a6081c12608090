// Judges cells that hold words. In a name or a label every word counts; running text may be reworded.

import { describeLookalike } from '../../text/lookalike.ts';
import { canonicalQuantity } from '../../text/quantity.ts';
import { judgeWording } from '../../text/wording/judge.ts';
import { countWords, wordsOf } from '../../text/words.ts';
import type { CompareOptions } from '../change.ts';
import { narrowed, spoken } from '../naming.ts';
import { both, SIDES, type Both } from '../tree.ts';

import { columnFailure, type CellPair, type Failure, type Judgement } from './difference.ts';
import { touchesProtected } from './judge-name.ts';
import { cellName } from './wording.ts';

const PROSE_WORDS = 7;
const MOST_CLAUSES = 2;
const GARBLED = /[ÃÂ][\x80-\xbf]|â€|\ufffd/;
const GARBLING: Failure = {
  name: 'garbled',
  least: 1,
  many: ['Accents and special characters were garbled in ', ' cells.'],
};

const YES_OR_NO = [/^(?:y|yes|true|✓|✔)$/i, /^(?:n|no|false|✗|✘)$/i];

/** Marks inside or in front of a figure, and signs such as `<` and `+`, are no mere punctuation. */
const withoutPunctuation = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(?<![\d\s]|^)[-.,:;'"!?()_]|[-.,:;'"!?()_](?!\d)/g, (mark, at: number, whole: string) =>
      mark === '-' && (at === whole.length - 1 || /\d/.test(whole[at + 1]!)) ? mark : '',
    )
    .replace(/(?<!\d) | (?!\d)/g, '');

function isRestyled({ original, version }: Both<string>): boolean {
  const isCode = !original.includes(' ') && /[\d@/]/.test(original);
  const even = isCode ? (text: string) => text.toLowerCase() : withoutPunctuation;
  return even(original) !== '' && even(original) === even(version);
}

/** Phrases with other words of the same meaning. Single words and codes are taken as they stand. */
function isSynonymous({ original, version }: Both<string>): boolean {
  const isPhrase = (text: string) => /\p{L} \p{L}/u.test(text);
  if (!isPhrase(original) || !isPhrase(version) || wordsOf(original).join('') === wordsOf(version).join(''))
    return false;
  return judgeWording(original, version).every(({ severity }) => severity === 'minor');
}

function isSameQuantity(written: Both<string>, { columns }: CellPair): boolean {
  if (
    !SIDES.every((side) => /\p{N}/u.test(written[side])) ||
    !/\p{L}/u.test(written.original + written.version)
  )
    return false;
  const { original, version } = both((side) => canonicalQuantity(written[side], columns[side]));
  return original !== undefined && original === version;
}

function changed(pair: CellPair, { original, version }: Both<string>): string {
  const [from, to] = narrowed(original, version).map((text) => spoken(text));
  return `${cellName(pair.rows.original, pair.columns.original)} changed from ${from} to ${to}.`;
}

function asProse(pair: CellPair, written: Both<string>, options: CompareOptions): Judgement | undefined {
  const reasons = judgeWording(written.original, written.version, options);
  const [gravest] = reasons;
  if (!gravest) return undefined;
  const { severity, from, to, doubt } = gravest;
  const told = reasons.filter((reason) => reason.severity === severity);
  const clauses = told.slice(0, MOST_CLAUSES).map(({ clause }) => clause);
  return {
    severity,
    message: `${cellName(pair.rows.original, pair.columns.original)} changed: ${clauses.join('; ')}.`,
    from,
    to,
    doubt,
    outcome: told.map(({ signature }) => signature).join(),
    failure: severity === 'minor' ? columnFailure(undefined, 'was lightly reworded') : undefined,
  };
}

function asLabel(
  pair: CellPair,
  written: Both<string>,
  canonical: Both<string>,
  options: CompareOptions,
): Judgement {
  const { original, version } = canonical;
  const message = changed(pair, written);
  const isRespelled =
    isRestyled(canonical) ||
    YES_OR_NO.some((answer) => answer.test(original) && answer.test(version)) ||
    isSynonymous(canonical);
  if (isRespelled && !touchesProtected(canonical, options))
    return {
      severity: 'minor',
      message,
      failure: columnFailure(undefined, 'is only written differently'),
    };
  const isCut = version.length > 7 && original.startsWith(version.replace(/\.\.\.$/, ''));
  return {
    severity: 'serious',
    message,
    failure: isCut ? columnFailure('text-cut', 'was cut short', 3) : undefined,
  };
}

export function judgeText(
  pair: CellPair,
  written: Both<string>,
  canonical: Both<string>,
  options: CompareOptions,
): Judgement | undefined {
  const { original, version } = written;
  const lookalike = describeLookalike(original, version);
  if (lookalike) {
    const message = `${cellName(pair.rows.original, pair.columns.original)} changed: ${lookalike}.`;
    const failure = columnFailure('lookalike', 'has invisible or look-alike characters', 1);
    return { severity: 'serious', message, failure };
  }
  if (GARBLED.test(version) && !GARBLED.test(original))
    return { severity: 'serious', message: changed(pair, written), failure: GARBLING };
  const { type } = pair.columns.original.field;
  if (type === 'exact') return { severity: 'serious', message: changed(pair, written) };
  if (isSameQuantity(written, pair)) return undefined;
  const isProse = type === 'prose' || (original.includes(' ') && countWords(original) >= PROSE_WORDS);
  return isProse || options.translated
    ? asProse(pair, written, options)
    : asLabel(pair, written, canonical, options);
}
