const folded = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The entries whose text holds every word of the query, whatever its case and accents. */
export function search<T>(entries: readonly T[], query: string, textOf: (entry: T) => string): readonly T[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return entries;
  return entries.filter((entry) => {
    const text = folded(textOf(entry));
    return words.every((word) => text.includes(word));
  });
}
