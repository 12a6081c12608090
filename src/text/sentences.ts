import type { Span } from '../model/item.ts';

const ABBREVIATIONS = new Set(
  'mr mrs ms dr prof st no nr vs v art sec fig ca approx ext ref p pp al cf bzw'.split(' '),
);

const STOP = /[.!?…؟।]+["'”’“»)\]*_]*(?=\s)|[。！？]+[」』”’）)]*/g;
const WORD_BEFORE = /[\p{L}\p{N}.]*$/u;
const LONGEST_WORD = 24;

function endsSentence(text: string, stop: RegExpExecArray, start: number): boolean {
  if (/[。！？]/.test(stop[0])) return true;
  const end = stop.index + stop[0].length;
  if (/^\s*[\p{Ll},;]/u.test(text.slice(end, end + LONGEST_WORD))) return false;
  if (stop[0] !== '.') return true;
  const word = WORD_BEFORE.exec(text.slice(Math.max(start, stop.index - LONGEST_WORD), stop.index))![0];
  return !ABBREVIATIONS.has(word.toLowerCase()) && !/^(?:\p{L}\.)*\p{L}$/u.test(word);
}

/** The sentences of one paragraph, without the white space between them. Line ends count as spaces. */
export function splitSentences(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  const close = (end: number): void => {
    const stretch = text.slice(start, end);
    const length = stretch.trim().length;
    const from = end - stretch.trimStart().length;
    if (length > 0) spans.push({ start: from, end: from + length });
    start = end;
  };
  for (const stop of text.matchAll(STOP)) {
    if (endsSentence(text, stop, start)) close(stop.index + stop[0].length);
  }
  close(text.length);
  return spans;
}
