// Tells JSON, YAML and TOML apart by their text. Loaded at start, so it imports no reader.
import { shareOfLines } from '../../toolkit/lines.ts';

const JSON_OPENING =
  /^(?:\{\s*(?:["'“}]|\/[/*]|\w+\s*:)|\[\s*(?:[[{"“\]]|\/[/*]|(?:-?[\d.]+|true|false|null)\s*(?:,|\]\s*$)))/;
const TOML_HEADING = /^\[\[?[\w."' -]+\]\]?[ \t]*(?:#.*)?$/;
const TOML_SETTING = /^[ \t]*[\w."'-]+[ \t]*=[ \t]*(?:["'[{]|(?:true|false|[+-]?\d[\w.:+-]*)[ \t]*(?:#.*)?$)/;
const LOOSE_SETTING = /^[\w.-]+[ \t]*=/;
const YAML_LINE = /^\s*(?:- +)*(?:[\w"'<$@/.-][^\s:]*:(?: |$)|#)|^\s+- |^---/;

const withoutOpeningComments = (text: string): string =>
  text.slice(0, 20_000).replace(/^(?:\s|\/\/.*|\/\*[^]*?\*\/)+/, '');

export function looksLikeToml(sample: string): boolean {
  const lines = sample.split('\n', 200).filter((line) => /^\s*[^\s#]/.test(line));
  if (!TOML_HEADING.test(lines[0] ?? '') && !TOML_SETTING.test(lines[0] ?? '')) return false;
  const settings = lines.filter((line) => TOML_SETTING.test(line)).length;
  const unquoted = lines.filter((line) => LOOSE_SETTING.test(line) && !TOML_SETTING.test(line)).length;
  return (
    settings > 0 && settings >= lines.length * 0.25 && unquoted <= (settings > 1 ? 1 : 0) + settings * 0.05
  );
}

export function looksLikeJson(sample: string): boolean {
  const opening = withoutOpeningComments(sample);
  return JSON_OPENING.test(opening) && !(opening.startsWith('[') && looksLikeToml(sample));
}

/** Notes such as "Date: Monday" are YAML too, so only nesting or lower-case keys count as a sign. */
export function looksLikeYaml(sample: string): boolean {
  const lines = sample
    .replaceAll('\u00a0', ' ')
    .split('\n', 400)
    .filter((line) => /^\s*[^\s#]/.test(line));
  const isFrontMatter = sample.startsWith('---\n') && /\n---\n+(?:#+ \S.*\n\n|[^\n:]*(?:\n|$))/.test(sample);
  if (lines.length < 2 || isFrontMatter) return false;
  const body = withoutBlockTexts(lines).join('\n');
  const keys = body.match(/(?<=^[ -]{0,40})\w[\w.-]*:(?= |$)/gm) ?? [];
  const hasProgramKeys =
    keys.length >= 2 && keys.filter((key) => /^[a-z_]/.test(key)).length >= keys.length * 0.6;
  const nests = /^( *)(?:- +)?[\w"'.-]+: *\n\1(?: +(?:- +)?[\w"'.-]+:(?: |$))/m.test(body);
  return shareOfLines(body, YAML_LINE) >= 0.85 && (hasProgramKeys || nests);
}

function withoutBlockTexts(lines: string[]): string[] {
  let blockIndent = Infinity;
  return lines.filter((line) => {
    const indent = line.search(/\S/);
    if (indent > blockIndent) return false;
    blockIndent = /: [|>][+-]?$/.test(line) ? indent : Infinity;
    return true;
  });
}
