// Reads METAR, SPECI and TAF reports, with or without their keyword: every group, forecast periods and remarks.
// Skips line breaks, the closing "=", and banners that only name the kind of report.
import type { Content } from '../../../model/document.ts';
import type { Item, Kind, Span } from '../../../model/item.ts';
import { propertyKind, single } from '../../toolkit/items.ts';
import { linesOf, spanOver } from '../../toolkit/lines.ts';
import { exact, keyed, unit } from '../fields.ts';

interface Word extends Span {
  text: string;
}

const REPORT: Kind = { name: 'report', fields: [keyed('station'), keyed('time of issue'), keyed('kind')] };
const PERIOD: Kind = {
  name: 'forecast period',
  fields: [keyed('period'), ...exact('kind of change')],
  order: 'serious',
};

const OPENING = /^(?:(METAR|SPECI|TAF) )?((?:(?:AMD|COR|RTD) )*)([A-Z][A-Z\d]{3}) (\d{6}Z|(?=\d{4}\/\d{4}))/;
const BANNER =
  /^(?:[^\p{L}\d]|METARS?|SPECIS?|TAFS?|AVIATION|WEATHER|BULLETIN|REPORTS|OBSERVATIONS|FORECASTS|NNNN)*$/iu;
const BULLETIN_HEADING = /^\W*(?:\d{3}|[A-Z]{4}\d\d [A-Z]{4} \d{6}.*)\s*$/;
const CHANGE = /^(?:TEMPO|BECMG|INTER|PROB\d\d|FM\d{6})$/;
const VALIDITY = /^\d{4}\/\d{4}$/;
const GROUPS: [RegExp, string][] = [
  [/^(?:AMD|COR|RTD|AUTO|NIL|CNL|CC[A-Z])$/, 'status'],
  [VALIDITY, 'validity'],
  [/^(?:\d{3}|VRB|\/{3})P?[\d/]{2,3}(?:GP?\d{2,3})?(?:KT|MPS|KMH)$/, 'wind'],
  [/^\d{3}V\d{3}$/, 'variation of the wind'],
  [/^(?:\d{4}(?:[NSEW]{1,2}|NDV)?|[PM]?\d{1,2}(?:\/\d{1,2})?SM|\d|CAVOK)$/, 'visibility'],
  [/^R\d\d[LCR]?\//, 'runway report'],
  [/^(?:(?:FEW|SCT|BKN|OVC|VV)[\d/]{3}.*|CLR|SKC|NSC|NCD)$/, 'cloud'],
  [/^M?\d\d\/(?:M?\d\d)?$/, 'temperature and dew point'],
  [/^TXM?\d/, 'highest temperature'],
  [/^TNM?\d/, 'lowest temperature'],
  [/^[QA]\d{4}$/, 'pressure'],
  [/^WS/, 'wind shear'],
  [/^NOSIG$/, 'trend'],
  [
    /^[+-]?(?:NSW|(?:VC|RE|MI|BC|PR|DR|BL|SH|TS|FZ|DZ|RA|SN|SG|IC|PL|GR|GS|UP|BR|FG|FU|VA|DU|SA|HZ|PO|SQ|FC|SS|DS)+)$/,
    'weather',
  ],
];

const joined = (words: readonly Word[]): string => words.map(({ text }) => text).join(' ');

function groupOf(word: Word): Item {
  return single(
    propertyKind(GROUPS.find(([pattern]) => pattern.test(word.text))?.[1] ?? 'code group'),
    word,
    word.text,
  );
}

/** Splits what follows a report's opening into its own groups, its forecast periods and its remarks. */
function partsOf(words: Word[], owner: string): Item[] {
  const remarksAt = words.findIndex(({ text }) => text === 'RMK');
  const stretches: Word[][] = [[]];
  for (const word of remarksAt < 0 ? words : words.slice(0, remarksAt)) {
    const current = stretches.at(-1)!;
    const qualifiesChance =
      current.length === 1 && current[0]!.text.startsWith('PROB') && /^[TI]/.test(word.text);
    if (CHANGE.test(word.text) && !qualifiesChance) stretches.push([word]);
    else current.push(word);
  }
  const parts = [
    ...stretches[0]!.map(groupOf),
    ...stretches.slice(1).map((period) => periodOf(period, owner)),
  ];
  const remarks = remarksAt < 0 ? [] : words.slice(remarksAt);
  return remarks.length > 0
    ? [...parts, single(propertyKind('remark'), spanOver(remarks), joined(remarks))]
    : parts;
}

function periodOf(words: Word[], owner: string): Item {
  const changes = words.filter(({ text }) => CHANGE.test(text));
  const period = words.slice(changes.length, changes.length + 1).filter(({ text }) => VALIDITY.test(text));
  const opening = [...changes, ...period];
  const children = words.slice(opening.length).map(groupOf);
  const name = `${joined(opening)} in ${owner}`;
  return { kind: PERIOD, values: [joined(period), joined(changes)], children, name, ...spanOver(words) };
}

function reportOf(words: Word[], bannerKeyword: string): Item {
  const [opening, keyword, statuses = '', station = '', time = ''] = OPENING.exec(joined(words.slice(0, 8)))!;
  const length = opening.trim().split(' ').length;
  const body = words.slice(length);
  const isForecast = body.slice(0, 2).some(({ text }) => VALIDITY.test(text));
  const kind = keyword ?? (isForecast ? 'TAF' : bannerKeyword || 'METAR');
  const name = `the ${kind} for ${station}${time && ` at ${time}`}`;
  const before = words.slice(0, length).filter(({ text }) => statuses.split(' ').includes(text));
  return unit(
    REPORT,
    spanOver(words),
    name,
    [station, time, kind],
    [...before.map(groupOf), ...partsOf(body, name)],
  );
}

export function read(text: string): Content {
  const reports: { words: Word[]; keyword: string }[] = [];
  const presentation: Span[] = [];
  let open: Word[] | undefined;
  let keyword = '';
  for (const line of linesOf(text)) {
    if (BANNER.test(line.text)) {
      keyword = /^\s*(METAR|SPECI|TAF)\s*$/.exec(line.text)?.[1] ?? keyword;
      if (/\S/.test(line.text)) open = undefined;
      presentation.push({ start: line.start, end: line.end });
      continue;
    }
    const words = [...line.text.matchAll(/[^\s=]+|=/g)].map(({ 0: word, index }) => {
      return { text: word, start: line.start + index, end: line.start + index + word.length };
    });
    if (BULLETIN_HEADING.test(line.text) || /^\S*\p{Ll}/u.test(line.text)) open = undefined;
    for (const [index, word] of words.entries()) {
      const mayOpen = index === 0 || words[index - 1]!.text === '=';
      if (mayOpen && OPENING.test(joined(words.slice(index, index + 8))))
        reports.push({ words: (open = []), keyword });
      if (word.text === '=') open = undefined;
      open?.push(word);
    }
  }
  return { items: reports.map((report) => reportOf(report.words, report.keyword)), presentation };
}
