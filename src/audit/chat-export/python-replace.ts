// ChatGPT edits a canvas with Python's regular expressions, whose spelling differs a little from JavaScript's.

const IN_PATTERN = /\\[^]|\(\?P<|\(\?P=(\w+)\)/g;
const IN_REPLACEMENT = /\\(?:g<(\w+)>|(\d\d?)|([^]))/g;
const INLINE_FLAGS = /^\(\?([aimsu]+)\)/;

const RESPELLED = new Map([
  ['\\A', '(?<![^])'],
  ['\\Z', '(?![^])'],
  ['(?P<', '(?<'],
]);

const ESCAPED = new Map([
  ['n', '\n'],
  ['t', '\t'],
  ['r', '\r'],
  ['\\', '\\'],
]);

function compile(pattern: string, everywhere: boolean): RegExp | undefined {
  const ignoresCase = INLINE_FLAGS.exec(pattern)?.[1]!.includes('i');
  const source = pattern
    .replace(INLINE_FLAGS, '')
    .replace(IN_PATTERN, (piece, name?: string) => (name ? `\\k<${name}>` : (RESPELLED.get(piece) ?? piece)));
  try {
    return new RegExp(source, `gms${ignoresCase ? 'i' : ''}`.slice(everywhere ? 0 : 1));
  } catch {
    return undefined;
  }
}

/** Python's replacement in JavaScript's notation, where a dollar sign would otherwise be special. */
const template = (replacement: string): string =>
  replacement
    .replaceAll('$', '$$$$')
    .replace(IN_REPLACEMENT, (piece, named?: string, numbered?: string, letter?: string) => {
      const group = named ?? numbered;
      if (group === undefined) return ESCAPED.get(letter!) ?? piece;
      if (group === '0') return '$&';
      return /^\d+$/.test(group) ? `$${group.padStart(2, '0')}` : `$<${group}>`;
    });

/** Gives nothing if the pattern cannot be understood or is not in the text. */
export function pythonReplace(
  text: string,
  pattern: string,
  replacement: string,
  everywhere: boolean,
): string | undefined {
  const expression = compile(pattern, everywhere);
  if (!expression || text.search(expression) < 0) return undefined;
  return text.replace(expression, template(replacement));
}
