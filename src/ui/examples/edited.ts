/** The text with each passage replaced. A passage that is not there is a mistake in the example. */
export function edited(text: string, ...edits: [passage: string | RegExp, replacement: string][]): string {
  return edits.reduce((before, [passage, replacement]) => {
    const after = before.replace(passage, () => replacement);
    if (after === before) throw new Error(`The example has no passage ${passage}.`);
    return after;
  }, text);
}
