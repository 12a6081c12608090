import { InputError } from '../../model/errors.ts';

const SAMPLE_BYTES = 64 * 1024;

export interface Decoded {
  text: string;
  /** The legacy code page that had to be guessed, if any. */
  guessed?: string;
}

/** Node 20 misreads windows-1252 unless it is decoded as a stream. */
function decodeAs(encoding: string, bytes: Uint8Array, fatal = false): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal });
    return encoding === 'utf-8'
      ? decoder.decode(bytes)
      : decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

function decodeUtf32(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const characters = Array.from({ length: bytes.length >> 2 }, (_, index) => {
    const code = view.getUint32(index * 4, isLittleEndian);
    return code > 0x10ffff ? '\ufffd' : String.fromCodePoint(code);
  });
  return characters.join('');
}

/** By the byte order mark or, without one, by where the zero bytes of Latin letters fall. */
function decodeWide(bytes: Uint8Array): string | undefined {
  const [a, b, c, d] = bytes;
  if (a === 0xff && b === 0xfe)
    return c === 0 && d === 0 ? decodeUtf32(bytes, true) : decodeAs('utf-16le', bytes);
  if (a === 0xfe && b === 0xff) return decodeAs('utf-16be', bytes);
  if (a === 0 && b === 0 && c === 0xfe && d === 0xff) return decodeUtf32(bytes, false);
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  sample.forEach((byte, index) => byte === 0 && zeros[index % 2]!++);
  const [even, odd] = zeros as [number, number];
  if (Math.max(even, odd) < sample.length / 16 || Math.min(even, odd) * 8 > Math.max(even, odd))
    return undefined;
  return decodeAs(odd > even ? 'utf-16le' : 'utf-16be', bytes);
}

// eslint-disable-next-line no-control-regex -- these are what text does not hold
const CONTROLS = /[\0-\x08\x0e-\x19\ufffd]/g;

function isMostlyText(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES).replace(/\0{1,4096}$/, '');
  return (sample.match(CONTROLS)?.length ?? 0) <= Math.max(1, sample.length * 0.02);
}

/** UTF-8 with a stray byte, or cut off inside a character, is still UTF-8. */
function decodeDamagedUtf8(bytes: Uint8Array): string | undefined {
  const text = decodeAs('utf-8', bytes)!;
  const bad = text.match(/\ufffd/g)?.length ?? 0;
  const good = text.match(/[^\0-\x7f\ufffd]/g)?.length ?? 0;
  return good > bad * 4 ? text : undefined;
}

/** The stretches that hold bytes past ASCII, since only they tell code pages apart. */
function tellingSample(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 127);
  const start = Math.max(0, first - 200);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

/** How unlike writing a reading is: symbols, scripts or capitals that turn up inside words. */
function oddityOf(text: string): number {
  const signs = [
    /[\u0080-\u009f\ufffd\ue000-\uf8ff\uff61-\uff9f]/g,
    /(?<=\p{L})[^\p{L}\p{M}\p{ASCII}\p{sc=Han}’‘´–—…·\s\u3000-\u303f\uff00-\uff60・،](?=\p{L})/gu,
    /[A-Za-z][^\P{L}\p{sc=Latin}\p{sc=Common}]|[^\P{L}\p{sc=Latin}\p{sc=Common}][a-z]/gu,
    /\p{Ll}(?![A-Z])\p{Lu}/gu,
    /[\u00c0-\u024f]{3}/g,
    /[¤¦¨¬¯¸¶ˆ˜‡†ƒ‚‹›Ÿ¹³¼¾]\p{L}|\p{L}[¤¦¨¬¯¸¶ˆ˜‡†ƒ‚‹›Ÿ¹³¼¾]/gu,
  ];
  return signs.reduce((sum, sign) => sum + (text.match(sign)?.length ?? 0), 0);
}

const COMMON_CODE_PAGES = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'macintosh',
  'shift_jis',
  'gbk',
  'big5',
  'euc-kr',
];
const RARER_CODE_PAGES = [
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'iso-8859-2',
  'iso-8859-15',
  'koi8-r',
  'ibm866',
  'euc-jp',
];

async function guessCodePage(bytes: Uint8Array, related: string | undefined): Promise<string> {
  const sample = tellingSample(bytes);
  const { analyse } = await import('chardet');
  const suggested = analyse(sample)
    .filter(({ name, confidence }) => confidence >= 20 && !name.startsWith('UTF'))
    .map(({ name }) => name.toLowerCase());
  const foreignWords = (text: string) =>
    text.match(/[\p{L}\p{Sc}]*[^\p{ASCII}][\p{L}]*/gu)?.slice(0, 300) ?? [];
  const known = related?.normalize();
  const isDense = sample.filter((byte) => byte > 127).length > 40;
  const candidates = new Set([
    ...(isDense ? suggested : []),
    ...COMMON_CODE_PAGES,
    ...suggested,
    ...RARER_CODE_PAGES,
  ]);
  const readings = [...candidates].flatMap((encoding) => {
    const text = decodeAs(encoding, sample);
    if (text === undefined) return [];
    // The words that the related text spells the same way settle it best.
    const familiar = known
      ? foreignWords(text.slice(0, 8000)).filter((word) => known.includes(word)).length
      : 0;
    return [{ encoding, doubt: oddityOf(text) - familiar * 4 }];
  });
  return readings.reduce((best, reading) => (reading.doubt < best.doubt ? reading : best)).encoding;
}

/** `related` is another version of the same text, which helps to tell a legacy code page. */
export async function decode(bytes: Uint8Array, title: string, related?: string): Promise<Decoded> {
  const unicode = decodeWide(bytes) ?? decodeAs('utf-8', bytes, true) ?? decodeDamagedUtf8(bytes);
  const head = decodeAs('windows-1252', bytes.subarray(0, 4096))!;
  if (!isMostlyText(unicode ?? head)) {
    throw new InputError(
      'binary',
      `${title} holds no text that Intact can read. Save it as Word, Excel, PDF or plain text, or paste its text.`,
    );
  }
  if (unicode !== undefined) return { text: unicode };
  const declared = /(?:encoding|charset)\s?=\s?["']?((?!utf)[\w-]{4,20})/i.exec(head.slice(0, 1024))?.[1];
  const asDeclared = declared && decodeAs(declared, bytes, true);
  if (asDeclared) return { text: asDeclared };
  const guessed = await guessCodePage(bytes, related?.slice(0, 1_000_000));
  return { text: decodeAs(guessed, bytes)!, guessed };
}
