/** A ring's corners, one a line, without the last where that only repeats the first. */
export function ringOf(positions: readonly string[]): string {
  const isClosed = positions.length > 1 && positions[0] === positions.at(-1);
  return (isClosed ? positions.slice(0, -1) : positions).join('\n');
}
