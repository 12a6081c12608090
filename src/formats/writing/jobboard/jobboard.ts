// Reads job adverts: a title with labelled lines such as "Salary:", or one line for each job. The rest, tables
// too, is read as prose. Skips the order of jobs, fields and skills, and how pay is spelled.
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

function labelFor(text: string, position: number): string {
  if (/\p{Sc} ?\d/u.test(text)) return 'salary';
  if (/^(full|part)[- ]time$|^(contract|internship|temporary|permanent|freelance)$/i.test(text))
    return 'type';
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return 'posted';
  return USUAL_ORDER[position] ?? (/[,;]/.test(text) && !text.endsWith('.') ? 'skills' : 'description');
}

function advertOf({ plain, start, end }: TypedLine): Advert {
  const [opening = '', reference = ''] = REFERENCE.exec(plain) ?? [];
  const [title = '', ...parts] = plain.slice(opening.length).split(' | ');
  const facts = parts.map((part, position) => {
    const [, label = labelFor(part, position), text = part] = LABELLED.exec(part) ?? [];
    return { label, text, start, end };
  });
  return { reference, title: title.replace(/^(job title|title|position|role): /i, ''), facts, start, end };
}

function advertsIn(lines: readonly TypedLine[]): { adverts: Advert[]; claimed: Span[] } {
  const adverts: Advert[] = [];
  const claimed: Span[] = [];
  let open: Advert | undefined;
  lines.forEach((line, index) => {
    const { plain, start, end } = line;
    const [, label, text = ''] = LABELLED.exec(plain) ?? [];
    const isTitle =
      label === undefined
        ? (line.opensBlock || line.isHeading) && mayBeHeading(line)
        : TITLE_LABEL.test(label);
    const last = open?.facts.at(-1);
    if (REFERENCE.test(plain) || (isTitle && isFact(lines[index + 1]))) adverts.push((open = advertOf(line)));
    else if (line.isHeading) open = undefined;
    else if (open && label !== undefined && (!line.opensBlock || isFact(line)))
      open.facts.push({ label, text, start, end });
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
  const { adverts, claimed } = advertsIn(typedLinesOf(text));
  const detail = detailMaker();
  return readAround(
    text,
    claimed,
    adverts.map((advert) => jobOf(advert, detail)),
    context,
  );
}
