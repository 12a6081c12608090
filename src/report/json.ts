/** JSON lets these stand as they are, but a terminal or an editor would obey them, or choke. */
const OBEYED = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufffe\uffff]/g;
const LONG_LIST = 100;
const PIECE_LENGTH = 2 ** 16;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

const holdsLongList = (value: unknown): value is object =>
  typeof value === 'object' &&
  value !== null &&
  ((Array.isArray(value) && value.length > LONG_LIST) || Object.values(value).some(holdsLongList));

function* linesOf(value: unknown, indent: string, label: string, comma: string): Generator<string> {
  if (!holdsLongList(value)) {
    yield (
      indent + label + JSON.stringify(value ?? null, undefined, 2).replaceAll('\n', `\n${indent}`) + comma
    );
    return;
  }
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, entry]) => isList || entry !== undefined);
  yield indent + label + (isList ? '[' : '{');
  for (const [index, [key, entry]] of entries.entries()) {
    const entryLabel = isList ? '' : `${JSON.stringify(key)}: `;
    yield* linesOf(entry, `${indent}  `, entryLabel, index < entries.length - 1 ? ',' : '');
  }
  yield indent + (isList ? ']' : '}') + comma;
}

/**
 * Plain data as indented JSON, some whole lines at a time and without their last line end. A long chain of
 * large tables can have more than fits in one string.
 */
export function* jsonPiecesOf(value: unknown): Generator<string> {
  let piece = '';
  for (const lines of linesOf(value, '', '', '')) {
    if (piece.length >= PIECE_LENGTH) {
      yield piece;
      piece = '';
    }
    piece += (piece && '\n') + lines.replace(OBEYED, escaped);
  }
  yield piece;
}

export async function writeJson(value: unknown): Promise<Uint8Array> {
  const pieces = Array.from(jsonPiecesOf(value), (piece) => `${piece}\n`);
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
