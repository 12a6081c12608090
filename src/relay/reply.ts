import { fencedFilesOf, unwrapReply } from '../audit/intake/chat.ts';
import { baseName } from '../audit/intake/unpack.ts';
import type { PromptFile, ReplyFlag } from '../model/relay.ts';
import { wordsOf } from '../text/words.ts';

export interface Reply {
  files: PromptFile[];
  flags: ReplyFlag[];
}

export const FLAG_SENTENCES: Record<ReplyFlag, string> = {
  echo: 'The reply only repeats the document, so the edit was not made.',
  'cut-off': 'The reply is cut off before the end of its last file.',
  refusal: 'The AI refused the task.',
  nonsense: 'The reply holds no document: it has no fenced file, and almost none of the document’s words.',
};

const REFUSAL =
  /\b(?:I|we)(?:['’]m| am| are)? (?:can(?:['’]t|not)|won['’]t|will not|unable|not able|must decline|sorry|afraid)\b|\btoo (?:long|large)\b/i;
/** A reply without fences must hold this share of the document's words to be taken for it. */
const LEAST_FAMILIAR = 0.3;

const textOf = (files: readonly PromptFile[]): string => files.map(({ content }) => content).join('\n');
const linesIn = (files: readonly PromptFile[]): string =>
  files
    .map(({ content }) =>
      content
        .split('\n')
        .map((line) => line.trimEnd())
        .filter(Boolean)
        .join('\n'),
    )
    .sort()
    .join('\n');

function isFamiliar(reply: string, given: readonly PromptFile[]): boolean {
  const words = new Set(wordsOf(reply));
  const known = [...new Set(wordsOf(textOf(given)))];
  return known.filter((word) => words.has(word)).length >= known.length * LEAST_FAMILIAR;
}

/** A name is only ever a label here, but it goes after a fence in the next prompt. */
export const promptName = (name: string): string =>
  baseName(name)
    .replace(/[`\p{Cc}]/gu, '_')
    .trim() || 'document.txt';

/** The files of a reply to a prompt that carried `given`. Of two with one name, the first counts. */
export function readReply(
  raw: string,
  given: readonly PromptFile[],
  distractors: readonly PromptFile[],
): Reply {
  const text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const { files: blocks, isCutOff } = fencedFilesOf(text);
  const isNamed = blocks.some(({ name }) => name !== undefined);
  if (blocks.length === 0 && !isFamiliar(text, given))
    return { files: [], flags: [REFUSAL.test(text.slice(0, 600)) ? 'refusal' : 'nonsense'] };

  // Fences without names, amid the document's words, are the document's own.
  const isWrapped =
    isNamed ||
    (blocks.length > 0 &&
      (isFamiliar(blocks.map((block) => block.text).join('\n'), given) || !isFamiliar(text, given)));
  const carried = isWrapped ? blocks : unwrapReply(text, textOf(given)).files;
  const files = new Map<string, PromptFile>();
  for (const [index, { name: own, text: content }] of carried.entries()) {
    if (isNamed && own === undefined) continue;
    const name = promptName(own ?? given[index]?.name ?? `file-${index + 1}.txt`);
    if (!files.has(name) && !distractors.some((other) => other.name === name))
      files.set(name, { name, content: content.replace(/\n?$/, '\n') });
  }
  if (files.size === 0) return { files: [], flags: ['nonsense'] };
  return { files: [...files.values()], flags: isWrapped && isCutOff ? ['cut-off'] : [] };
}

export const isEcho = (reply: readonly PromptFile[], given: readonly PromptFile[]): boolean =>
  linesIn(reply) === linesIn(given);
