/** Whether the file is DELEGATE-52's, and has been opened as that. Any other file costs the first screen nothing. */
export const openedAsBenchmark = async (file: File): Promise<boolean> =>
  /\.jsonl$/i.test(file.name) && (await import('./benchmark.svelte.ts')).divert(file);
