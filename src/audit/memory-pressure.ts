/** About what a document takes once it is read and compared, for each character of its text. */
const BYTES_PER_CHARACTER = 12;
/** Enough for any engine to act on. */
const MOST_BYTES = 2 ** 27;

/**
 * Prompts the engine to collect a large document that has been let go. V8 otherwise lets garbage grow to
 * three times the live data, but it does act on new buffers, and one that is never written to takes no
 * real memory.
 */
export function promptToCollect(characters: number): void {
  try {
    void new ArrayBuffer(Math.min(characters * BYTES_PER_CHARACTER, MOST_BYTES));
  } catch {
    // An engine with no room for it is collecting already.
  }
}
