// Reads job adverts: a title with labelled lines such as "Salary:", or a line or row for each job. The rest
// is read as prose. Skips the order of jobs, fields and skills, and how pay is spelled.
import type { Content } from '../../../model/document.ts';
import type { Item, Kind, Span } from '../../../model/item.ts';
import { excerpt } from '../../../model/wording.ts';
import type { ReadContext } from '../../format.ts';
import {
  detailMaker,
  type MakeDetail,
  type Property,
  setOf,
  type Value,
} from '../../records/toolkit/details.ts';
import { readAround } from '../toolkit/around.ts';
import { isRow, type RowWording, withRowsListed } from '../toolkit/pipe-tables.ts';
import { mayBeHeading, type TypedLine, typedLinesOf } from '../toolkit/typed-lines.ts';
import { canonicalPay } from './pay.ts';

const JOB: Kind = {
  name: 'job',
  fields: [
    { name: 'reference', type: 'exact', key: true },
    { name: 'title', type: 'text' },
  ],
};

const PROPERTIES: readonly [labels: RegExp, Property][] = [
  [/^(company|employer|organi[sz]ation)$/, { name: 'employer', type: 'text' }],
  [/^(location|place)$/, { name: 'location', type: 'text' }],
  [/^((job |employment |contract )?type|contract)$/, { name: 'contract', type: 'text' }],
  [/^(salary|pay|compensation|rate)( range)?$/, { name: 'pay', type: 'exact' }],
  [/^(required )?skills$/, { name: 'list of skills', type: 'text', list: 'set' }],
  [/^(date )?posted( on)?$/, { name: 'posting date', type: 'date' }],
  [/^(closing date|closes|deadline|apply by)$/, { name: 'closing date', type: 'date' }],
];

const REFERENCE = /^\[([A-Z]+-?\d+)\](?!\() ?/;
const LABELLED = /^(\p{L}[\p{L} ]{1,24}): ?(?!\/\/)(.+)$/u;
const TITLE_LABEL = /^(job title|title|position|role)$/i;
/** What the parts of a job on one line are, in order, unless they show otherwise. */
const USUAL_ORDER = ['company', 'location'];

interface Advert extends Span {
  reference: string;
  title: string;
  facts: (Span & { label: string; text: string })[];
}

const listedAs = (label: string): Property | undefined =>
  PROPERTIES.find(([labels]) => labels.test(label.toLowerCase()))?.[1];
const isFact = (line: TypedLine | undefined): boolean =>
  listedAs(LABELLED.exec(line?.plain ?? '')?.[1] ?? '') !== undefined;

/** "Porter | Company: Hotel Quay | Pay: £12", or the same without the labels. */
const isOneLine = (line: TypedLine): boolean =>
  !isRow(line) &&
  !isFact(line) &&
  line.plain.split(' | ').length > 2 &&
  /\p{Sc} ?\d| \| (company|location): /iu.test(line.plain);

const jobRow: RowWording = (headings) => {
  const [title, reference] = [TITLE_LABEL, /^(job )?(id|ref|reference)$/].map((label) =>
    headings.findIndex((heading) => label.test(heading)),
  );
  if (
    title! < 0 ||
    !headings.includes('company') ||
    !headings.every((heading) => LABELLED.test(`${heading}: x`))
  )
    return undefined;
  return (cells) => {
    const facts = cells.flatMap((cell, column) =>
      cell && column !== title && column !== reference ? `${headings[column]}: ${cell}` : [],
    );
    const id = cells[reference!]?.replace(/^\[?(.+?)\]?$/, '[$1] ') ?? '';
    return [id + (cells[title!] ?? ''), ...facts].join(' | ');
  };
};

function labelFor(text: string, position: number): string {
  if (/\p{Sc} ?\d/u.test(text)) return 'salary';
  if (/^(full|part)[- ]time$|^(contract|internship|temporary|permanent|freelance)$/i.test(text))
    return 'type';
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return 'posted';
  return USUAL_ORDER[position] ?? (/[,;]/.test(text) && !text.endsWith('.') ? 'skills' : 'description');
}

function factsIn(parts: readonly string[], { start, end }: Span): Advert['facts'] {
  return parts.map((part, position) => {
    const [, label = labelFor(part, position), text = part] = LABELLED.exec(part) ?? [];
    return { label, text, start, end };
  });
}

function advertOf(line: TypedLine): Advert {
  const { plain, start, end } = line;
  const [opening = '', reference = ''] = REFERENCE.exec(plain) ?? [];
  const [heading = '', ...parts] = plain.slice(opening.length).split(' | ');
  const [, label = '', title = ''] = LABELLED.exec(heading) ?? [];
  return {
    reference,
    title: TITLE_LABEL.test(label) ? title : heading,
    facts: factsIn(parts, line),
    start,
    end,
  };
}

function advertsIn(lines: readonly TypedLine[]): { adverts: Advert[]; claimed: Span[] } {
  const adverts: Advert[] = [];
  const claimed: Span[] = [];
  let open: Advert | undefined;
  lines.forEach((line, index) => {
    const { plain, start, end } = line;
    const label = LABELLED.exec(plain)?.[1];
    const isTitle =
      label === undefined
        ? (line.opensBlock || line.isHeading) && mayBeHeading(line)
        : TITLE_LABEL.test(label);
    const last = open?.facts.at(-1);
    if (REFERENCE.test(plain) || isOneLine(line) || (isTitle && isFact(lines[index + 1])))
      adverts.push((open = advertOf(line)));
    else if (line.isHeading) open = undefined;
    else if (open && label !== undefined && (!line.opensBlock || isFact(line)))
      for (const fact of factsIn(plain.split(' | '), line)) open.facts.push(fact);
    else if (last && last.end === start - 1 && !line.isBulleted)
      Object.assign(last, { text: `${last.text} ${plain}`, end });
    else return;
    if (!open) return;
    open.end = end;
    claimed.push(line);
  });
  return { adverts, claimed };
}

function valueOf(text: string, { name, list }: Property): Value {
  if (name === 'pay') return { value: canonicalPay(text), shown: text };
  if (name === 'contract') return { value: text.toLowerCase().replaceAll('-', ' '), shown: text };
  return { value: list ? setOf(text.split(/[,;•]/)) : text };
}

function jobOf({ reference, title, facts, start, end }: Advert, detail: MakeDetail): Item {
  const employer = facts.find(({ label }) => listedAs(label)?.name === 'employer')?.text;
  const children = facts.map((fact) => {
    const property = listedAs(fact.label) ?? { name: fact.label.toLowerCase(), type: 'prose' };
    return detail(property, fact, valueOf(fact.text, property));
  });
  const name = `the ${excerpt(title, 50) || reference} job${employer ? ` at ${excerpt(employer, 40)}` : ''}`;
  return {
    kind: JOB,
    values: [reference, title],
    children,
    name,
    place: reference || excerpt(title),
    start,
    end,
  };
}

export function read(text: string, context: ReadContext): Promise<Content> {
  const { lines, frames } = withRowsListed(typedLinesOf(text), jobRow);
  const { adverts, claimed } = advertsIn(lines);
  const detail = detailMaker();
  return readAround(
    text,
    claimed.concat(frames),
    adverts.map((advert) => jobOf(advert, detail)),
    context,
  );
}
