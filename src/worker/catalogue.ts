import type { Fixture } from '../formats/fixture.ts';
import type { Format } from '../formats/format.ts';
import { FORMATS } from '../formats/registry.ts';
import type { SourceFile } from '../model/audit.ts';

export type FormatEntry = Pick<Format, 'id' | 'title' | 'shape' | 'extensions' | 'about'>;

const FIXTURES = import.meta.glob<Fixture>('../formats/**/*.fixture.ts', { import: 'fixture' });

export const catalogue = (): FormatEntry[] =>
  FORMATS.map(({ id, title, shape, extensions, about }) => ({ id, title, shape, extensions, about }));

/** A format's sample, and a damaged version of it. */
export async function sampleOf(id: string): Promise<{ original: SourceFile; version: SourceFile }> {
  const [, load] = Object.entries(FIXTURES).find(([path]) => path.endsWith(`/${id}.fixture.ts`))!;
  const fixture = await load();
  const file = (text: string) => ({ name: fixture.name, content: fixture.pack?.(text) ?? text });
  return { original: file(fixture.sample), version: file(fixture.damaged[0]!.text) };
}
