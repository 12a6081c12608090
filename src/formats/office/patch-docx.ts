// Changes words of a Word file in place. All else in the file, their formatting too, stays as it is.
import { strToU8, zipSync } from 'fflate';
import { countUpTo } from '../../model/search.ts';
import type { Patch } from '../format.ts';
import { Inline } from '../prose/inline.ts';
import { spliceWordXml, type Splice } from './docx-splice.ts';
import { WordFile } from './docx.ts';
import { OfficePackage } from './package.ts';
import { Rendering, type Placement } from './rendering.ts';

/** The earliest date that a ZIP archive can hold, whatever the time zone. */
const NO_DATE = new Date(1980, 0, 2);
const WORD_CHARACTER = /[\p{L}\p{N}\p{Cs}]/u;

/** Leaves out the words at both ends that do not change, so that they keep their own formatting. */
function narrowed({ start, end, text }: Patch, rendering: string): Patch {
  const old = rendering.slice(start, end);
  const isInWord = (at: number): boolean =>
    WORD_CHARACTER.test(old.charAt(at - 1)) && WORD_CHARACTER.test(old.charAt(at));
  const shortest = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === text[head]) head++;
  while (isInWord(head)) head--;
  while (tail < shortest - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  while (tail > 0 && isInWord(old.length - tail)) tail--;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** Splices that delete a stretch of a paragraph, one for each piece of the file that it came from. */
function deletions({ inline, from, start }: Placement, first: number, last: number): Splice[] | undefined {
  const stretch = new Inline();
  stretch.copy(inline, from + first - start, from + last - start);
  const isOwnText = stretch.pieces.every(
    ({ at, length, start, end }) => start < end || !/\S/.test(stretch.text.slice(at, at + length)),
  );
  return isOwnText
    ? stretch.pieces
        .filter(({ start, end }) => start < end)
        .map(({ start, end }) => ({ start, end, text: '' }))
    : undefined;
}

function insertion(placement: Placement, at: number, text: string): Splice[] | undefined {
  const isLeading = at === placement.start;
  const [neighbour] = deletions(placement, isLeading ? at : at - 1, isLeading ? at + 1 : at) ?? [];
  const offset = isLeading ? neighbour?.start : neighbour?.end;
  return offset === undefined ? undefined : [{ start: offset, end: offset, text }];
}

/** Nothing, if the edit lies outside the paragraphs, or in text that the reader made, such as an equation. */
function splicesFor({ start, end, text }: Patch, placements: readonly Placement[]): Splice[] {
  const touched = placements.slice(
    countUpTo(placements, (placement) => placement.end < start),
    countUpTo(placements, (placement) => placement.start <= end),
  );
  const [first] = touched;
  if (!first || (first.inCell && /[\t\n]/.test(text))) return [];
  const removed = touched.map((placement) =>
    deletions(placement, Math.max(start, placement.start), Math.min(end, placement.end)),
  );
  if (removed.includes(undefined)) return [];
  const splices = removed.flatMap((each) => each!);
  if (text === '') return splices;
  const isReplacing = removed[0]!.length > 0;
  if (isReplacing) return [{ ...splices[0]!, text }, ...splices.slice(1)];
  const added = insertion(first, Math.max(start, first.start), text);
  return added ? [...added, ...splices] : [];
}

/** Offsets are into the reader's rendering of the file. Each run of line ends in a text begins a paragraph like its neighbour. */
export async function patchDocx(bytes: Uint8Array, edits: readonly Patch[]): Promise<Uint8Array> {
  const office = new OfficePackage(bytes, 'The Word file');
  const file = new WordFile(office);
  const { text, placements } = new Rendering(file.parts);
  const byPart = new Map<string, Splice[]>();
  for (const edit of edits) {
    const isWithinParagraph = !/\n/.test(edit.text + text.slice(edit.start, edit.end));
    for (const splice of splicesFor(isWithinParagraph ? narrowed(edit, text) : edit, placements)) {
      const { path, offset } = file.locate(splice.start);
      if (!byPart.has(path)) byPart.set(path, []);
      byPart.get(path)!.push({ start: offset, end: offset + splice.end - splice.start, text: splice.text });
    }
  }
  if (byPart.size === 0) return bytes;
  const parts = new Map(office.parts);
  for (const [path, splices] of byPart)
    parts.set(office.nameOf(path)!, strToU8(spliceWordXml(office.text(path), splices)));
  return zipSync(Object.fromEntries(parts), { mtime: NO_DATE });
}
