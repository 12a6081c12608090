/**
 * What a format's `<id>.fixture.ts` exports as `fixture`. The conformance test holds the format to the
 * laws with it, and the app offers the sample and its first damaged version to try.
 */
export interface Fixture {
  /** The sample's file name. */
  name: string;
  /** A small, realistic document. */
  sample: string;
  /** The same content in other presentations and syntaxes. None may give a finding. */
  restyled: { why: string; text: string; name?: string }[];
  /** The sample with one piece of damage, and the exact message of the serious finding. */
  damaged: { text: string; says: string }[];
  /** A document of `count` like items, each different. A smaller count leaves out the last ones. */
  like(count: number): string;
  /** Stretches of the sample whose words and digits are not content. Needs the `g` flag. */
  presentation?: RegExp;
  /** For a binary format, makes the file from any of the texts above. */
  pack?(text: string): Uint8Array;
}
