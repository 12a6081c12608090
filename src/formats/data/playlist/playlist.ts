// Reads XSPF, M3U, PLS, a table or "Artist - Title" lines: the tracks in order, and all that is said of each.
// Skips the list's numbering, case in titles and names, "feat." against "ft.", and fractions of a second.
import type { Content } from '../../../model/document.ts';
import type { ReadContext } from '../../format.ts';
import type { XmlNode } from '../markup/node.ts';
import { contentOf, readDialect } from '../markup/xml-items.ts';
import { isTableOfTracks } from '../signs.ts';
import { fromLines, fromM3u, fromPls, fromTable } from './other-syntaxes.ts';
import { XSPF } from './xspf.ts';

function tracksOf(text: string, name = ''): XmlNode[] {
  const sample = text.slice(0, 5000);
  if (/^\s*\[playlist\]|^File\d+=/im.test(sample)) return fromPls(text);
  if (/^\s*#EXT/m.test(sample) || /^\S*\/.*\.\w{2,4}$/m.test(sample.trim().split('\n', 1)[0]!))
    return fromM3u(text);
  if (isTableOfTracks(sample)) return fromTable(text);
  return /\.m3u8?$/i.test(name) && /\.\w{2,4}$/m.test(sample) ? fromM3u(text) : fromLines(text);
}

export function read(text: string, { title, name }: ReadContext): Content {
  if (/^\s*</.test(text)) return readDialect(text, title, XSPF);
  return contentOf(text, { nodes: tracksOf(text, name), problems: [] }, XSPF);
}
