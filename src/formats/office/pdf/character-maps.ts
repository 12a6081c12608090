// Without these tables, text in a Chinese, Japanese or Korean font that the file does not describe vanishes.
// They are part of the program, so that they need no network and no file system.
const MAPS = import.meta.glob<string>('../../../../node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?url&inline',
  import: 'default',
  eager: true,
  exhaustive: true,
});

export function characterMap(fileName: string): Uint8Array | undefined {
  const address = Object.entries(MAPS).find(([path]) => path.endsWith(`/${fileName}`))?.[1];
  if (!address) return undefined;
  return Uint8Array.from(atob(address.slice(address.indexOf(',') + 1)), (character) =>
    character.charCodeAt(0),
  );
}
