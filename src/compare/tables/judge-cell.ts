// Decides whether two cells say the same, and if not, how much it matters.
import { excerpt } from '../../model/wording.ts';
import { plainForm } from '../../text/plain-form.ts';
import { readAmount, type Amount } from '../../text/values/amount.ts';
import { canonicalCell } from '../../text/values/cell.ts';
import type { CompareOptions } from '../change.ts';
import { spoken } from '../naming.ts';
import { both, otherSide, SIDES, type Both } from '../tree.ts';
import { columnFailure, type CellPair, type Failure, type Judgement } from './difference.ts';
import { judgeFigures, type Figures } from './judge-figures.ts';
import { judgeHeading } from './judge-name.ts';
import { judgeText } from './judge-text.ts';
import { isHeading, isInProse, isInWorkbook, shownIn, tableOfRow, valueIn } from './link.ts';
import { cellName } from './wording.ts';

/** A workbook keeps about 15 digits, and programs differ in the last of them. */
const WORKBOOK_PRECISION = 1e-13;
const NO_VALUE = /^(?:-{1,3}|n\/a|nan|null|)$/i;
const FIGURE = /^[^\p{L}]*\d[^\p{L}]*$|^\d{4}-\d\d-\d\dT/u;

const SHOWN_ROUNDED: Failure = {
  least: 1,
  name: 'shown-rounded',
  many: ['', ' values stand only as the workbook shows them, without the further digits that it holds.'],
};

const inWorkbook = ({ rows }: CellPair): Both<boolean> =>
  both((side) => isInWorkbook(tableOfRow(rows[side])));

/** A workbook keeps the currency in the cell's format. */
function amountsOf({ rows, columns }: CellPair): Both<Amount | undefined> {
  return both((side) => {
    const amount = readAmount(valueIn(rows[side], columns[side]), columns[side]);
    const shown = rows[side].item.shown?.[columns[side].index];
    const unit = amount?.unit || (amount && shown && readAmount(shown)?.unit) || '';
    if (amount) amount.unit = unit === '%' ? '' : unit;
    return amount;
  });
}

function isWithinTolerance(figures: Figures, { original, version }: Both<Amount>, tolerance = 0): boolean {
  if (original.number === version.number) return true;
  const isWhole = !original.number.includes('.') && !version.number.includes('.');
  const [before, after] = [Number(original.number), Number(version.number)];
  const noise = Math.max(Math.abs(before), Math.abs(after), 1e-3) * WORKBOOK_PRECISION;
  const isId = isWhole && (figures.columns.original.field.main || original.number.length > 12);
  if (tolerance > 0 && !isId) return Math.abs(before - after) <= tolerance + noise;
  return !isWhole && Object.values(inWorkbook(figures)).includes(true) && Math.abs(before - after) <= noise;
}

/** Whether one side is a paste or an export that holds the cell just as the workbook on the other side shows it. */
function isAsShown(figures: Figures): boolean {
  const { rows, columns, canonical, written } = figures;
  const workbooks = inWorkbook(figures);
  const side = SIDES.find((side) => workbooks[side] && !workbooks[otherSide(side)]);
  const shown = side && rows[side].item.shown?.[columns[side].index];
  if (!side || !shown || /\de\+\d/i.test(shown)) return false;
  const [one, another] = SIDES.map((which) => figures.amounts[which]?.unit);
  if (one && another && one !== another) return false;
  const other = otherSide(side);
  const bare = (value: string) => value.replace(/^\p{Sc}/u, '');
  return (
    plainForm(shown) === plainForm(written[other]) || bare(canonicalCell(shown)) === bare(canonical[other])
  );
}

/** A number format may add a unit to a value, and another format another. */
function judgeUnitsShown(figures: Figures): Judgement | undefined {
  const shown = both((side) => shownIn(figures.rows[side], figures.columns[side]));
  const units = both((side) =>
    shown[side]
      .match(/\p{L}{2,}/gu)
      ?.join()
      .toLowerCase(),
  );
  const isDate = /\d[-:]\d/.test(figures.canonical.original);
  if (isDate || !units.original || !units.version || units.original === units.version) return undefined;
  if (
    Object.values(inWorkbook(figures)).includes(false) ||
    figures.written.original !== figures.written.version
  )
    return undefined;
  const subject = cellName(figures.rows.original, figures.columns.original);
  const message = `${subject} has the same value, but is shown as ${spoken(shown.version)} where it was ${spoken(shown.original)}.`;
  const failure = columnFailure(undefined, 'is shown with another unit');
  return { severity: 'review', message, outcome: units.version, failure };
}

function judgeBlank({ original, version }: Both<string>, subject: string): Judgement {
  if (NO_VALUE.test(plainForm(original + version))) {
    const message = `${subject} changed from ${original ? spoken(original) : 'empty'} to ${version ? spoken(version) : 'empty'}.`;
    return {
      severity: 'minor',
      message,
      failure: columnFailure(undefined, 'marks its empty cells differently'),
    };
  }
  return version === ''
    ? {
        severity: 'serious',
        kind: 'missing',
        message: `${subject} is missing: it was ${spoken(original)}.`,
        failure: columnFailure('cells-emptied', 'was emptied', 3),
      }
    : {
        severity: 'serious',
        kind: 'invented',
        message: `${subject} was empty, and is now ${spoken(version)}.`,
        failure: columnFailure('cells-filled', 'was filled in', 3),
      };
}

function judgeValues(figures: Figures, options: CompareOptions): Judgement | undefined {
  const { rows, columns, written, canonical, amounts } = figures;
  const shown = both((side) => shownIn(rows[side], columns[side]));
  const subject = () => cellName(rows.original, columns.original);
  if (amounts.original && amounts.version && columns.original.field.type !== 'exact') {
    const units = both((side) => amounts[side]!.unit);
    const isClose = isWithinTolerance(figures, amounts as Both<Amount>, options.tolerance);
    if (isClose && units.original && units.version && units.original !== units.version)
      return { ...judgeFigures(figures, shown.original, shown.version), outcome: units.version };
    if (isClose && (units.original === units.version || Object.values(inWorkbook(figures)).includes(true)))
      return undefined;
    if (isClose) {
      const predicate = units.original ? 'lost its currency sign' : 'gained a currency sign';
      const message = `${subject()} ${predicate}: ${written.original} became ${written.version}.`;
      return { severity: 'minor', message, failure: columnFailure(undefined, predicate) };
    }
  }
  if (canonical.original === canonical.version) return undefined;
  if (isAsShown(figures)) {
    if (SIDES.some((side) => canonical[side] === '0' && !/\d/.test(shown[side]))) return undefined;
    const message = `${subject()} stands only as the workbook shows it: ${spoken(written.original)} became ${spoken(written.version)}.`;
    return { severity: 'minor', message, failure: SHOWN_ROUNDED };
  }
  if (isHeading(rows.original)) return judgeHeading(shown, isInProse(tableOfRow(rows.original)), options);
  if (shown.original === '' || shown.version === '') return judgeBlank(shown, subject());
  if (written.original === written.version) {
    const readings = `it was read as ${canonical.original}, and the cells around it now make it ${canonical.version}`;
    const failure = columnFailure('not-converted', 'was not converted with the rest');
    return {
      severity: 'serious',
      message: `${subject()} is still written ${written.original}: ${readings}.`,
      failure,
    };
  }
  const isFigure = SIDES.every((side) => amounts[side] ?? FIGURE.test(canonical[side].slice(0, 400)));
  if (!isFigure) return judgeText(figures, shown, canonical, options);
  // What the workbook shows is what its user knows, as long as it shows every digit.
  const isTelling = SIDES.every(
    (side) =>
      shown[side] === written[side] || canonicalCell(shown[side]).replace(/^\p{Sc}/u, '') === canonical[side],
  );
  const { original, version } = isTelling ? shown : written;
  return judgeFigures(figures, excerpt(original), excerpt(version));
}

export function judgeCell(
  pair: CellPair,
  canonical: Both<string>,
  options: CompareOptions,
): Judgement | undefined {
  const written = both((side) => valueIn(pair.rows[side], pair.columns[side]));
  const figures = { rows: pair.rows, columns: pair.columns, written, canonical, amounts: amountsOf(pair) };
  const judgement = judgeValues(figures, options) ?? judgeUnitsShown(figures);
  const isBrief = written.original.length + written.version.length <= 120;
  if (!judgement || !isBrief || 'from' in judgement) return judgement;
  judgement.from = written.original || undefined;
  judgement.to = written.version || undefined;
  return judgement;
}
