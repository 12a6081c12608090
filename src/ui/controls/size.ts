const UNITS = ['kB', 'MB', 'GB'];

/** "812 bytes", "34 kB", "1.2 MB". */
export function shownSize(bytes: number): string {
  const power = Math.min(UNITS.length, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  if (power === 0) return bytes === 1 ? '1 byte' : `${bytes} bytes`;
  const amount = bytes / 1000 ** power;
  return `${amount.toFixed(amount < 10 ? 1 : 0)} ${UNITS[power - 1]}`;
}
