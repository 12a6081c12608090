// The encodings in which mail and contact cards carry text.

/** Nothing where the character set is unknown. */
export function decoderFor(charset: string): TextDecoder | undefined {
  try {
    // Mail that claims to be ASCII and is not is nearly always UTF-8.
    return new TextDecoder(/^(us-)?ascii$/i.test(charset) ? 'utf-8' : charset);
  } catch {
    return undefined;
  }
}

const UTF8 = new TextDecoder();

/** `bytes` holds one character for each byte. Bytes that make no character are kept as `=XX`. */
export function decodeBytes(bytes: string, decoder: TextDecoder = UTF8): string {
  const codes = Uint8Array.from(bytes, (character) => character.charCodeAt(0));
  // Node 20 reads windows-1252 rightly only as a stream.
  const text = decoder.decode(codes, { stream: true }) + decoder.decode();
  if (!text.includes('\ufffd')) return text;
  return bytes.replace(/[\x80-\xff]/g, (byte) => `=${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** A run of escaped bytes, with the soft line breaks among them. */
export const QUOTED_BYTES = /(?:=[\dA-Fa-f]{2}|=[ \t]*(?:\n|$))+/g;

export const decodeQuotedPrintable = (text: string, decoder?: TextDecoder): string =>
  text.replace(QUOTED_BYTES, (run) =>
    decodeBytes(
      run.replace(/=(?:([\dA-Fa-f]{2})|\s*)/g, (_, hex?: string) =>
        hex ? String.fromCharCode(parseInt(hex, 16)) : '',
      ),
      decoder,
    ),
  );

/** One character for each byte; nothing if the text is not Base64. */
export function decodeBase64(text: string): string | undefined {
  try {
    return atob(text);
  } catch {
    return undefined;
  }
}

/** Stands for an embedded file: its size, and a checksum that any one changed character alters. */
export function describeData(data: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < data.length; index++)
    hash = Math.imul(hash ^ data.charCodeAt(index), 0x01000193);
  return `a file of ${Math.ceil(data.length / 1024)} kB (checksum ${(hash >>> 0).toString(16)})`;
}

export const describeBase64 = (text: string): string =>
  describeData(decodeBase64(text) ?? text.replace(/\s/g, ''));
