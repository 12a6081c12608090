import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Fixture } from '../../src/formats/fixture.ts';

export const TERMS = [
  'The Customer shall pay each invoice within 30 days of receipt.',
  'Late amounts bear interest at 4% a year above the base rate.',
  'The Supplier shall refund any overpayment within 10 working days.',
  'Notices must be in writing and sent to the registered office.',
].join('\n\n');

export const LATER_PAYMENT = TERMS.replace('30 days', '45 days');
export const HIGHER_INTEREST = LATER_PAYMENT.replace('4%', '8%');

const FORMATS_FOLDER = join(import.meta.dirname, '../../src/formats');

/** A format's sample, a damaged version of it, and the finding that this must give. */
export async function sampleOf(format: string) {
  const paths = readdirSync(FORMATS_FOLDER, { recursive: true, encoding: 'utf8' });
  const path = paths.find((candidate) => candidate.split(/[\\/]/).at(-1) === `${format}.fixture.ts`)!;
  const { fixture }: { fixture: Fixture } = await import(pathToFileURL(join(FORMATS_FOLDER, path)).href);
  const file = (text: string) => ({ name: fixture.name, content: fixture.pack?.(text) ?? text });
  const { text, says } = fixture.damaged[0]!;
  return { original: file(fixture.sample), version: file(text), says };
}
