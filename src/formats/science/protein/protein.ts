// Reads PDB: atoms by residue, sequences, bonds, and every other record; mmCIF goes to the reader of CIF.
// Skips atom serials, padding, and how a text is continued over lines.
import type { Content, Problem } from '../../../model/document.ts';
import type { Item, Kind } from '../../../model/item.ts';
import { breach, single } from '../../toolkit/items.ts';
import { oneLine, wordsOf } from '../../toolkit/scalars.ts';
import { isBlank, linesOf, type Line } from '../../toolkit/lines.ts';
import { read as readCif } from '../crystal/crystal.ts';
import { adopt, exact, IDENTITY, inColumns, keyed, unit } from '../fields.ts';
import { atomOf, type AtomLine } from './atoms.ts';

const RESIDUE: Kind = {
  name: 'residue',
  fields: [keyed('place in the chain'), ...exact('type'), { ...IDENTITY, name: 'model' }],
  order: 'serious',
};
const SEQUENCE: Kind = {
  name: 'sequence',
  fields: [keyed('chain and length'), { name: 'residues', type: 'exact', list: 'sequence', main: true }],
};
const BONDS: Kind = {
  name: 'list of bonds',
  plural: 'lists of bonds',
  fields: [
    { name: 'atom', type: 'reference' },
    { name: 'partners', type: 'reference', list: 'set' },
  ],
};

/** Records whose text runs on over numbered lines. */
const CONTINUED = new Map(
  Object.entries({
    TITLE: 'title',
    COMPND: 'compound',
    SOURCE: 'source',
    KEYWDS: 'keywords',
    EXPDTA: 'method',
    AUTHOR: 'authors',
  }),
);
const OWN_KINDS = new Map(
  Object.entries({
    REMARK: ['remark'],
    HELIX: ['helix', 'helices'],
    SHEET: ['strand'],
    SSBOND: ['disulphide bridge'],
    CRYST1: ['unit cell'],
  }).map(([record, [name = '', plural]]) => [record, lineKind(name, plural)]),
);
const HEADER_LINE = lineKind('header record');

function lineKind(name: string, plural?: string): Kind {
  return { name, plural, fields: [{ name: 'text', type: 'exact', main: true }] };
}

class Structure {
  readonly items: Item[] = [];
  readonly problems: Problem[] = [];
  private model = '';
  /** The record that the next line may continue, and how many lines it has. */
  private running = { id: '', lines: 0 };

  add(line: Line): void {
    const record = /^(?:HETATM|CONECT|\S*)/.exec(line.text)![0];
    const rest = oneLine(line.text.slice(record.length));
    const atom = /^(?:ATOM|HETATM|ANISOU)$/.test(record) ? atomOf(line) : undefined;
    if (record === 'MODEL') this.model = rest;
    if (atom) this.addAtom(atom);
    else if (CONTINUED.has(record)) this.addText(line, record, rest);
    else if (record === 'SEQRES' && /^\d+ (?:\S )?\d+ /.test(rest)) this.addSequence(line, rest);
    else if (record === 'CONECT') this.addBonds(line);
    else {
      const text = record === 'TER' ? record : oneLine(line.text);
      this.items.push({
        ...single(OWN_KINDS.get(record) ?? HEADER_LINE, line, text),
        name: `the ${record.slice(0, 12)} line`,
      });
    }
  }

  private addAtom({ item, residue, chain, number }: AtomLine): void {
    const values = [chain + number, residue, this.model || '1'];
    const name = `${residue} ${number}${chain && ` of chain ${chain}`}`;
    let holder = this.items.at(-1);
    if (holder?.kind !== RESIDUE || holder.values.some((value, index) => value !== values[index])) {
      this.items.push((holder = unit(RESIDUE, item, name, values)));
    }
    item.name = `${item.kind.detail ? 'the displacement of ' : ''}atom ${item.values[0]} in ${name}`;
    adopt(holder, item);
  }

  /** The last item, if this line continues it. A line that is numbered out of turn is a fault. */
  private continued(line: Line, id: string, number: number): Item | undefined {
    const last = this.items.at(-1);
    const continues = this.running.id === `${id} ${this.items.length}`;
    const lines = continues ? this.running.lines + 1 : 1;
    if (number !== lines)
      this.problems.push(
        breach(line, `The ${line.text.slice(0, 6).trim()} lines are not numbered in order.`),
      );
    this.running = { id: `${id} ${this.items.length + (continues ? 0 : 1)}`, lines: number };
    if (continues) last!.end = line.end;
    return continues ? last : undefined;
  }

  private addText(line: Line, record: string, rest: string): void {
    const isFirst = this.running.id !== `${record} ${this.items.length}`;
    const number = (
      isFirst ? /^.{6} {1,3}(\d{1,3})(?<=^.{10})/.exec(line.text) : /^(\d{1,3})/.exec(rest)
    )?.[1];
    const words = rest.slice(number?.length ?? 0).trim();
    const last = this.continued(line, record, Number(number ?? 1));
    if (last)
      last.values = [
        last.values[0] + (/[-,]$/.test(last.values[0]!) ? '' : ' ') + words.replaceAll(', ', ','),
      ];
    else
      this.items.push({
        ...single(HEADER_LINE, line, words.replaceAll(', ', ',')),
        name: `the ${CONTINUED.get(record)}`,
      });
  }

  private addSequence(line: Line, rest: string): void {
    const [, number, chain = '', length, residues = ''] = /^(\d+) (?:(\S) )?(\d+) (.*)$/.exec(rest)!;
    const list = residues.replaceAll(' ', '\n');
    const last = this.continued(line, `SEQRES ${chain} ${length}`, Number(number));
    if (last) last.values = [last.values[0]!, `${last.values[1]}\n${list}`];
    else
      this.items.push(unit(SEQUENCE, line, `the sequence of chain ${chain}`, [`${chain} ${length}`, list]));
  }

  private addBonds({ text, start, end }: Line): void {
    const serials = wordsOf(text.slice(6)).flatMap((word) => inColumns(word, 5));
    const [atom = '', ...partners] = serials.map((serial) => `atom ${serial}`);
    this.items.push({
      kind: BONDS,
      values: [atom, partners.join('\n')],
      name: `the bonds of ${atom}`,
      start,
      end,
    });
  }
}

export function read(text: string): Content {
  if (/^(?:data_\S|_atom_site\.)/m.test(text.slice(0, 65_536))) return readCif(text);
  const structure = new Structure();
  for (const line of linesOf(text)) if (!isBlank(line)) structure.add(line);
  return { items: structure.items, problems: structure.problems };
}
