import { parseArgs, type ParseArgsConfig } from 'node:util';
import { InputError } from '../model/errors.ts';
import { inQuotes } from '../model/wording.ts';

export interface Terminal {
  /** The result, on standard output. */
  print(text: string): void;
  /** Progress and trouble, on standard error. */
  warn(text: string): void;
}

export type Command = (args: string[], terminal: Terminal) => Promise<number>;

export const EXIT = { fine: 0, damaged: 1, unusable: 2, interrupted: 130 } as const;

export const usageError = (message: string): InputError =>
  new InputError('invalid-request', `${message} Run “intact --help” to see how it is used.`);

export function parse<Options extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  options: Options,
) {
  try {
    return parseArgs({ args, options, allowPositionals: true, strict: true });
  } catch (error) {
    throw usageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

interface Range {
  least: number;
  most: number;
  isWhole?: boolean;
}

export function numberIn(
  flag: string,
  text: string | undefined,
  { least, most, isWhole }: Range,
): number | undefined {
  if (text === undefined) return undefined;
  const value = text.trim() === '' ? NaN : Number(text);
  if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw usageError(`--${flag} needs a ${isWhole ? 'whole ' : ''}number ${range}, not ${inQuotes(text)}.`);
}

export function oneOf<const Choice extends string>(
  flag: string,
  text: string,
  choices: readonly Choice[],
): NoInfer<Choice> {
  const choice = choices.find((known) => known === text);
  if (choice) return choice;
  throw usageError(
    `--${flag} takes ${choices.map((known) => `“${known}”`).join(' or ')}, not ${inQuotes(text)}.`,
  );
}

/** Escapes what `visible` would spell out, so that the JSON keeps its exact values. */
export const asJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
