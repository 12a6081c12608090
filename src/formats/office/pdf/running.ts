// Tells the headers, footers and page numbers of a PDF from its text.
import { countAs } from '../../prose/counters.ts';
import type { TextLine } from './lines.ts';

export interface Sheet {
  height: number;
  lines: TextLine[];
}

export interface Running {
  kind: 'Page header' | 'Page footer';
  /** Without the page's number. */
  text: string;
}

/** The share of a page's height, at its top and at its foot, where they may stand. */
const MARGIN = 0.16;
const MOST_LINES = 4;
const LONGEST_LEAD = 20;
/** They stand further than this many times the size of their type from the text. */
const CLEARANCE = 1.7;
const ROMAN_PAGES = Array.from({ length: 40 }, (_, count) => countAs('i', count));
const PAGE_NUMBER =
  /^[\s\-–—[(]*(?:(?:page|seite|página|p\.)\s*)?(\d+|[ivxl]+)(?:\s*(?:of|von|de|sur|\/)\s*\d+)?[\s\-–—\])]*$/i;

/** The lines nearest one edge of the page, from the edge inwards, as far as the last clear space in the margin. */
function marginOf({ lines, height }: Sheet, isTop: boolean): TextLine[] {
  const depth = (line: TextLine): number => (isTop ? line.y : height - line.y);
  const inwards = lines.filter(({ turn }) => turn === 0).sort((a, b) => depth(a) - depth(b));
  const last = inwards.slice(0, MOST_LINES).findLastIndex((line, index) => {
    const next = inwards[index + 1];
    return (
      depth(line) < height * MARGIN &&
      (!next || depth(next) - depth(line) > Math.min(line.size, next.size) * CLEARANCE)
    );
  });
  return inwards.slice(0, last + 1);
}

/** What the line has in common with its fellows on other pages: its text, or that but for a number that counts the pages. */
function formsOf({ text }: TextLine, page: number, isTop: boolean): { key: string; text: string }[] {
  const counting = [...text.matchAll(/(?<![\d.,])\d{1,4}(?![.,]?\d)|\b[ivx]{1,6}\b/g)]
    .slice(-6)
    .map(({ 0: digits, index }) => {
      const [before, after] = [text.slice(0, index), text.slice(index + digits.length)];
      const lead = (Number(digits) || ROMAN_PAGES.indexOf(digits)) - page;
      // A number far ahead of the page's may count invoices, and so is kept.
      return { key: `${before}\n${lead}\n${after}`, text: lead > LONGEST_LEAD ? text : before + after };
    });
  return [{ key: text, text }, ...counting].map((form) => ({
    ...form,
    key: `${isTop} ${form.key.replace(/[ \t]/g, '')}`,
  }));
}

function isPageNumber(text: string, page: number): boolean {
  const number = PAGE_NUMBER.exec(text)?.[1];
  return [page, page - 1].some((count) => number === String(count) || number === countAs('i', count));
}

/** Takes out the lines that run another way than most of the page: stamps, watermarks, notes up the margin. */
export function takeTurned(sheet: Sheet): TextLine[] {
  const lengths = new Map<number, number>();
  for (const { turn, text } of sheet.lines) lengths.set(turn, (lengths.get(turn) ?? 0) + text.length);
  const isRare = ({ turn }: TextLine): boolean =>
    turn !== 0 && lengths.get(turn)! * 4 < (lengths.get(0) ?? 0);
  const turned = sheet.lines.filter(isRare);
  sheet.lines = sheet.lines.filter((line) => !isRare(line));
  return turned;
}

/** Takes them out of the sheets, and gives what they say. */
export function takeRunning(sheets: readonly Sheet[]): Running[] {
  const candidates = sheets.flatMap((sheet, index) =>
    [true, false].flatMap((isTop) =>
      marginOf(sheet, isTop).map((line) => ({
        line,
        isTop,
        page: index + 1,
        forms: formsOf(line, index + 1, isTop),
      })),
    ),
  );
  const pagesWith = new Map<string, Set<number>>();
  for (const { page, forms } of candidates) {
    for (const { key } of forms) pagesWith.set(key, (pagesWith.get(key) ?? new Set<number>()).add(page));
  }
  const recurs = (key: string, page: number): boolean =>
    [-2, -1, 1, 2].some((step) => pagesWith.get(key)!.has(page + step));
  const total = new RegExp(String.raw`(?<=(?:of|von|de|sur|/|共)\s{0,3})${sheets.length}(?!\d)`);

  const bare = (text: string): string => text.replace(/\s/g, '');
  // A first page may have the others' header in another place, or with another kind of number.
  const known = new Set(
    candidates.flatMap(({ page, forms }) =>
      forms
        .filter(({ key }) => recurs(key, page))
        .slice(0, 1)
        .map(({ text }) => bare(text)),
    ),
  );
  known.delete('');
  const running: Running[] = [];
  const taken = new Set<TextLine>();
  for (const { line, isTop, page, forms } of candidates) {
    const form =
      forms.find(({ key }) => recurs(key, page)) ??
      forms.find(({ text }) => known.has(bare(text)) && /\p{L}.{9}/u.test(text));
    const isNumber = isPageNumber(line.text, page);
    if (!form && !isNumber) continue;
    taken.add(line);
    const text =
      form && form !== forms[0]
        ? form.text.replace(total, '')
        : isNumber
          ? line.text.replace(/\d+|\b[ivxl]+\b/g, '')
          : line.text;
    running.push({ kind: isTop ? 'Page header' : 'Page footer', text });
  }
  for (const sheet of sheets) sheet.lines = sheet.lines.filter((line) => !taken.has(line));
  return running;
}
