// Tells a chat reply's own words from the document that it carries.

import { linesOf, type Line } from '../../formats/toolkit/lines.ts';
import { preambleOf } from './preamble.ts';

/** One file of a reply. */
export interface Carried {
  name?: string;
  /** The word after the opening fence, if it is no file name: `csv`. */
  language?: string;
  text: string;
  firstLine: number;
}

export interface Reply {
  files: Carried[];
  /** The greeting, the sign-off and what stood between the files. */
  setAside: string[];
}

const ASSENT = String.raw`sure|certainly|of course|absolutely|okay|ok|got it|done|no problem|happy to help|great|gerne?|natürlich|klar|bien sûr|claro|por supuesto`;
const HANDOVER = String.raw`here(?:['’]s| is| are| you go)|below (?:is|are)|i(?:['’]ve| have) (?:\w+ )?\w+(?:ed|ten|de)\b|hier (?:ist|sind)|voici|aquí (?:tienes?|está)`;
const EDITED = String.raw`updated|revised|edited|rewritten|corrected|cleaned|polished|reformatted|formatted|converted|restored|shortened|translated|sorted|tightened|improved|version|requested|changes|rest of|part \d|continu|überarbeitet|aktualisiert|révisée?|corrigée?|mise? à jour|revisad|actualizad|corregid`;
const ASSENTS = new RegExp(String.raw`^¡?(?:${ASSENT})(?: thing)? ?[!,.:—–-]`, 'i');
const HANDS_OVER = new RegExp(String.raw`(?:^|[.!,—–-] ?)(?:${HANDOVER})`, 'i');
const SPEAKS_OF_EDIT = new RegExp(EDITED, 'i');
const SIGN_OFF =
  /^\W{0,4}(?:let me know|would you like|do you want me|want me to|shall i|if you(?:['’]d| would)? (?:like|want|need)\b.{0,80}\b(?:i can|let me know|just)|i hope (?:this|that)|hope (?:this|that) helps|feel free to|is there anything else|anything else|(?:key |summary of )?changes(?: i)?(?: made)?\W{0,4}$|what i changed|lass(?:en sie| es)? mich|sag(?:en sie)? (?:mir )?bescheid|n['’]hésitez pas|dites-moi|avísame|¿quieres que)/i;
const OFFERS_MORE = /\b(?:changes?|adjust\w*|edits?|tweaks?|revisions?|me to|anything else|version|tone)\b/i;
const FENCE = /^ {0,3}(`{3,}|~{3,})([^`]{0,200})$/;
const FILE_NAME = /^[\w@(][\w@()+,. /\\-]{0,120}\.[A-Za-z]\w{0,9}$|^(?:Makefile|Dockerfile)$/;
const LONGEST_GREETING = 500;

function isGreeting(text: string): boolean {
  if (text.length > LONGEST_GREETING) return false;
  if (ASSENTS.exec(text)?.[0] === text) return true;
  const signs = [ASSENTS.test(text), HANDS_OVER.test(text), SPEAKS_OF_EDIT.test(text), text.endsWith(':')];
  return (signs[0]! || signs[1]!) && signs.filter(Boolean).length >= 2;
}

/** "**File: `prices.csv`**" and the like. */
function fileNameIn(text: string): string | undefined {
  if (text.length > 160) return undefined;
  const bare = text
    .replace(/<\/?file_name>|[*`<>"#]|:\s*$/g, '')
    .replace(/^\s*(?:\d+\.\s|file(?:name)?\s?[:=]|title=)/i, '')
    .trim();
  return FILE_NAME.test(bare) && bare.split(' ').length <= 3 ? bare : undefined;
}

interface Block {
  info: string;
  /** The lines of the opening and the closing fence; a block that was cut off closes past the last line. */
  open: number;
  close: number;
}

function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  for (let open = 0; open < lines.length; open++) {
    const [, fence, info = ''] = FENCE.exec(lines[open]!.text) ?? [];
    if (!fence) continue;
    let [close, depth] = [open + 1, 1];
    for (; close < lines.length; close++) {
      const line = lines[close]!.text.trimEnd();
      const [, inner = '', tag = ''] = FENCE.exec(line) ?? [];
      // Models nest fences of one length, though Markdown does not allow it.
      if (inner === fence && tag.trim() !== '') depth++;
      else if (
        line.endsWith(fence) &&
        (inner !== '' ||
          (!line.includes(`${fence[0]} `) && line.indexOf(fence) === line.length - fence.length)) &&
        --depth === 0
      )
        break;
    }
    blocks.push({ info: info.trim(), open, close });
    open = close;
  }
  return blocks;
}

const joined = (lines: readonly Line[]): string => lines.map(({ text }) => text).join('\n');

function fileOf(
  lines: readonly Line[],
  { info, open, close }: Block,
  lead: string,
  related?: string,
): Carried {
  const closing = lines[close]?.text.replace(/[`~]{3,200}\s*$/, '') ?? '';
  const body = joined(lines.slice(open + 1, close)) + (closing.trim() ? `\n${closing}` : '');
  const named = fileNameIn(info.replace(/^\w+[ :](?=\S+\.\w)/, '')) ?? fileNameIn(lead.split('\n').at(-1)!);
  const firstLine = lines[open + 1]?.text ?? '';
  const mayBeName = named === undefined && close > open + 2 && /^[^\s,]+$/.test(firstLine.trim());
  const candidate = mayBeName ? fileNameIn(firstLine) : undefined;
  const inside = candidate && !related?.includes(`${firstLine}\n`) ? candidate : undefined;
  return {
    name: named ?? inside,
    language: /^[\w+-]+$/.test(info) ? info.toLowerCase() : undefined,
    text: inside ? body.slice(firstLine.length + 1) : body,
    firstLine: open + (inside ? 3 : 2),
  };
}

const leadsOf = (lines: readonly Line[], blocks: readonly Block[]): string[] =>
  blocks.map(({ open }, index) =>
    joined(lines.slice(index === 0 ? 0 : blocks[index - 1]!.close + 1, open)).trim(),
  );

function filesIn(lines: readonly Line[], blocks: readonly Block[], related?: string): Carried[] {
  const leads = leadsOf(lines, blocks);
  const files = blocks.map((block, index) => fileOf(lines, block, leads[index]!, related));
  // A name alone in a block belongs to the block after it.
  files.forEach((file, index) => {
    const name = files[index + 1] && !file.text.includes('\n') ? fileNameIn(file.text) : undefined;
    if (name) [files[index + 1]!.name, file.text] = [name, ''];
  });
  return files.filter(({ text }) => text.trim() !== '');
}

/** The files of a text that is known to be a reply, whatever stands around them. */
export function fencedFilesOf(text: string): { files: Carried[]; isCutOff: boolean } {
  const lines = linesOf(text);
  const blocks = blocksOf(lines);
  return {
    files: untag(text)?.files ?? filesIn(lines, blocks),
    isCutOff: blocks.at(-1)?.close === lines.length,
  };
}

function unfence(
  lines: readonly Line[],
  related: string | undefined,
  isDocument: (text: string) => boolean,
): Reply | undefined {
  const blocks = blocksOf(lines);
  if (blocks.length === 0) return undefined;
  const leads = leadsOf(lines, blocks);
  const tail = joined(lines.slice(blocks.at(-1)!.close + 1)).trim();
  const opening = leads[0]!.split('\n').filter((line) => line.trim() !== '' && !fileNameIn(line));
  const isGreeted =
    opening.length > 0 &&
    opening.length <= 3 &&
    !opening.some((line) => /^#/.test(line)) &&
    isGreeting(opening[0]!.trim());
  const areNamed = blocks.every(({ info }) => fileNameIn(info));
  const isBrief = (lead: string) => lead.length <= 300 && !/^#/m.test(lead.replace(/^#+ \S+\.\w+\W*$/gm, ''));
  const isBare =
    opening.length === 0 &&
    (tail === '' || SIGN_OFF.test(tail)) &&
    leads.slice(1).every((lead) => lead === '' || fileNameIn(lead));
  // Where the original has no fence, one around most of the text is the reply's.
  const isFenceNew = related?.includes('```') === false;
  const isMostlyFenced = (leads.join('').length + tail.length) * 2 < lines.at(-1)!.end;
  const isReply =
    isBare ||
    ((isGreeted || areNamed || (isFenceNew && isMostlyFenced)) &&
      leads.every(isBrief) &&
      (blocks.length === 1 || isBrief(tail) || SIGN_OFF.test(tail)));
  const setAside = [...leads, tail].filter((text) => text !== '');
  return isReply && !setAside.some(isDocument)
    ? { files: filesIn(lines, blocks, related), setAside }
    : undefined;
}

function untag(text: string): Reply | undefined {
  const pieces = text.split(/^<file_name>([^<\n]{1,200})<\/file_name>[ \t]*\n/m);
  if (pieces.length < 3 || pieces[0]!.length > LONGEST_GREETING || text.includes('```')) return undefined;
  const files: Carried[] = [];
  let line = pieces[0]!.split('\n').length;
  for (let index = 1; index < pieces.length; index += 2) {
    files.push({ name: pieces[index]!.trim(), text: pieces[index + 1]!, firstLine: line + 1 });
    line += pieces[index + 1]!.split('\n').length;
  }
  return { files, setAside: [pieces[0]!.trim()].filter(Boolean) };
}

/** A reply without fences: only a first line and last paragraphs that plainly speak of the edit are set aside. */
function trimChatter(
  text: string,
  related: string | undefined,
  isDocument: (text: string) => boolean,
): Reply {
  const setAside: string[] = [];
  let [start, end] = [0, text.length];
  const [opening = '', greeting = ''] =
    /^\s*([^\n]{1,500})\n\s*(?:[-*_]{3,}\n\s*?)?(?=[ \t]*\S)/.exec(text.slice(0, 2000)) ?? [];
  const isPlain =
    related === undefined
      ? ASSENTS.test(greeting) && HANDS_OVER.test(greeting)
      : !isGreeting(related.trimStart().split('\n', 1)[0]!.trim());
  if (isPlain && isGreeting(greeting.trim()) && !isDocument(greeting)) {
    setAside.push(greeting.trim());
    start = opening.lastIndexOf('\n') + 1;
  }
  const signOffsIn = (whole: string) =>
    linesOf(whole, { start: Math.max(0, whole.length - 2500), end: whole.length }).filter((line) =>
      SIGN_OFF.test(line.text),
    );
  const signOff = signOffsIn(text)
    .filter((line) => !isDocument(line.text))
    .at(related && signOffsIn(related).some((line) => !text.includes(line.text)) ? 1 : 0);
  if (signOff && signOff.start > start && (text[signOff.start - 2] === '\n' || start > 0)) {
    const words = text.slice(signOff.start).trim();
    const isLast = !words.includes('\n');
    const isList = /^\W{0,4}(?:key |summary of |what i )?change/i.test(words);
    const isRuledOff = /\n[-*_]{3,20}\n+$/.test(text.slice(Math.max(0, signOff.start - 30), signOff.start));
    const standsAlone = related !== undefined && (isList ? isRuledOff : isLast && OFFERS_MORE.test(words));
    if (start > 0 ? isLast || isList : standsAlone) {
      setAside.push(words);
      end = signOff.start;
    }
  }
  const body =
    end < text.length
      ? text
          .slice(start, end)
          .trimEnd()
          .replace(/\n\n[-*_]{3,20}$/, '') + '\n'
      : text.slice(start);
  return { files: [{ text: body, firstLine: text.slice(0, start).split('\n').length }], setAside };
}

function unwrapBody(text: string, related?: string): Reply {
  const isDocument = (words: string) => {
    const lines = words
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line.length >= 12 && !fileNameIn(line));
    return related !== undefined && lines.slice(0, 20).some((line) => related.includes(line));
  };
  const isFenced = /^ {0,3}(?:```|~~~)/m.test(text.slice(0, 4000));
  const reply =
    (isFenced ? unfence(linesOf(text), related, isDocument) : undefined) ??
    (text.slice(0, 1000).includes('<file_name>') ? untag(text) : undefined);
  return reply ?? trimChatter(text, related, isDocument);
}

/** `related` is the original's text: what that holds too is the document, however much it sounds like chat. */
export function unwrapReply(text: string, related?: string): Reply {
  const { parts, end } = preambleOf(text, related);
  const { files, setAside } = unwrapBody(text.slice(end), related);
  const linesBefore = text.slice(0, end).split('\n').length - 1;
  return {
    files: files.map((file) => ({ ...file, firstLine: file.firstLine + linesBefore })),
    setAside: [...parts, ...setAside],
  };
}
