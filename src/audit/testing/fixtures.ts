import type { Fixture } from '../../formats/fixture.ts';
import type { SourceFile } from '../../model/audit.ts';

const modules = import.meta.glob<{ fixture: Fixture }>('../../formats/**/*.fixture.ts', { eager: true });

/** Every format's fixture, by the format's id. */
export const FIXTURES = new Map(
  Object.entries(modules).map(([path, { fixture }]) => [/(\w+)\.fixture\.ts$/.exec(path)![1]!, fixture]),
);

/** One of a fixture's texts as the file that a user would bring. */
export function fileOf(fixture: Fixture, text: string, name = fixture.name): SourceFile {
  const isOwnSyntax = name.split('.').at(-1) === fixture.name.split('.').at(-1);
  return { name, content: fixture.pack && isOwnSyntax ? fixture.pack(text) : text };
}

/** Every run of digits, and every word, of the sample that is content. */
export function contentSpotsOf({ sample, presentation }: Fixture): { start: number; end: number }[] {
  const masked = presentation
    ? sample.replace(presentation, (stretch) => ' '.repeat(stretch.length))
    : sample;
  return [...masked.matchAll(/\d+|\p{L}{4,}/gu)].map(({ index, 0: text }) => ({
    start: index,
    end: index + text.length,
  }));
}

/** The sample with another first digit, or another word, at a spot. */
export function spoiled(sample: string, { start, end }: { start: number; end: number }): string {
  const old = sample.slice(start, end);
  const word = old === old.toUpperCase() ? 'WALRUS' : /^\p{Lu}/u.test(old) ? 'Walrus' : 'walrus';
  return (
    sample.slice(0, start) +
    (/^\d/.test(old) ? (old[0] === '1' ? '2' : '1') + old.slice(1) : word) +
    sample.slice(end)
  );
}
