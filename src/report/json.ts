import type { Audit } from '../model/audit.ts';

/** JSON lets these stand as they are, but a terminal or an editor would obey them. */
const OBEYED = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** The audit as docs/audit.schema.json describes it. */
export function writeJson(audit: Audit): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(audit, undefined, 2).replace(OBEYED, escaped)}\n`;
}
