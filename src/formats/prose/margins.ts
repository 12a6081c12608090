// What a word processor's file holds around its body: notes, comments, page headers and footers.
import type { Note } from '../../model/audit.ts';
import { isGrid, paragraphsIn, setApart, singleSpaced, type Part } from './parts.ts';

const FEATURES = {
  Footnote: 'footnotes',
  Endnote: 'footnotes',
  Comment: 'comments',
  'Page header': 'page headers',
  'Page footer': 'page headers',
  'Unused page header or footer': 'unused page headers',
} as const;

export type MarginKind = keyof typeof FEATURES;

export const REVISIONS_ACCEPTED: Note = {
  code: 'tracked-changes',
  message: 'It has tracked changes, which were read as if all were accepted.',
};

export const OBJECTS_UNREAD: Note = {
  code: 'not-compared',
  message: 'It has an embedded object, such as a workbook or a drawing, whose content was not compared.',
};

/** Gathers them as they are met, and gives them in one order, whatever the format. */
export class Margins {
  private readonly found = new Map<MarginKind, Part[][]>();

  add(kind: MarginKind, parts: readonly Part[]): void {
    const earlier = this.found.get(kind) ?? [];
    const feature = FEATURES[kind];
    const isRunning = feature.endsWith('page headers');
    const place = isRunning ? kind : `${kind} ${earlier.length + 1}`;
    earlier.push(setApart(isRunning ? paragraphsIn(parts) : parts, place, feature));
    this.found.set(kind, earlier);
  }

  get parts(): Part[] {
    const all = (Object.keys(FEATURES) as MarginKind[]).flatMap((kind) => this.found.get(kind)?.flat() ?? []);
    const seen = new Set<string>();
    // Programs copy one header for each section and each side of the page, or do not.
    return all.filter((part) => {
      if (isGrid(part) || !part.feature?.endsWith('page headers')) return true;
      const { text, marks } = part.inline;
      const key = [singleSpaced(text), ...marks.flatMap(({ item }) => item.values)].join('\n');
      return !seen.has(key) && seen.add(key);
    });
  }
}
