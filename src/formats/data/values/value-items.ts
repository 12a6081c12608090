// Turns values into items. An object in a list is a record, and what it holds are its details.
import type { Item, Kind } from '../../../model/item.ts';
import { excerpt, inQuotes } from '../../../model/wording.ts';
import { isDecimal, readsAsProse } from '../scalars.ts';
import type { Value } from './value.ts';

/** One kind for sentences and one for anything else; they share a name, so they are matched. */
interface Kinds {
  exact: Kind;
  prose: Kind;
}

function kindsOf(base: Omit<Kind, 'fields'>, moreFields: Kind['fields'] = []): Kinds {
  const of = (type: keyof Kinds): Kind => ({
    ...base,
    fields: [{ name: 'value', type, main: true }, ...moreFields],
  });
  return { exact: of('exact'), prose: of('prose') };
}

const RECORD: Kind = {
  name: 'record',
  fields: [
    { name: 'tag', type: 'exact' },
    { name: 'identity', type: 'label', key: true },
  ],
  order: 'serious',
};
const ENTRY = kindsOf({ name: 'entry', plural: 'entries', order: 'serious' });
const ENTRY_IN_RECORD = kindsOf({ name: 'entry', plural: 'entries', order: 'serious', detail: true });
const KEY_FIELD = [{ name: 'name', type: 'exact', key: true }] as const;
const NAMED_VALUE = kindsOf({ name: 'value' }, KEY_FIELD);
const SECTION = kindsOf({ name: 'section' }, KEY_FIELD);

/** Keys that identify a record, the best first. */
const IDENTIFYING = [
  /^[_@$]?(?:id|uu?id|guid)$/i,
  /^(?:key|code|sku|slug|isbn|number)$/i,
  /^(?:name|title|label|path|email)$/i,
  /[ _-]id$|[a-z]I[dD]$/,
];

/** What is worked out once for each key. */
interface KeyFacts extends Kinds {
  rank: number;
  /** The last object seen to have it, and how often. */
  holder: Value[] | undefined;
  times: number;
}

const LOOKS_LIKE_LITERAL = /^(?:true|false|null|NaN|-?Infinity|\{\}|\[\]|)$|^[\s"!*]|\s$|\n/;

/** Quotes a string that could pass for something else: the text "1" is not the number 1. */
function spelling({ type, text, members }: Value): string {
  if (members) return members.length > 0 ? text : text + (type === 'array' ? '[]' : '{}');
  const isAmbiguous = type === 'string' && (LOOKS_LIKE_LITERAL.test(text) || isDecimal(text));
  return isAmbiguous ? JSON.stringify(text) : text;
}

function itemOf(value: Value, kinds: Kinds, key?: string): Item {
  const { type, text, written, start, end } = value;
  const isProse = type === 'string' && readsAsProse(text);
  const spelled = isProse ? text : spelling(value);
  const values = key === undefined ? [spelled] : [spelled, key];
  const item: Item = { kind: isProse ? kinds.prose : kinds.exact, values, start, end };
  if (written !== text) item.shown = [written];
  return item;
}

export class ValueItems {
  private readonly keys = new Map<string, KeyFacts>();

  /** The items of a document's top value. */
  of(root: Value): Item[] {
    if (!root.members?.length || root.text) return this.entries([root], '', false);
    return root.type === 'array' ? this.entries(root.members, '', false) : this.named(root.members, '');
  }

  /** Members of an object within a record. */
  details(members: Value[]): Item[] {
    const items = members.map((member) => itemOf(member, this.counted(member.key, members)));
    for (let index = 0; index < members.length; index++) {
      const { type, key, members: inner } = members[index]!;
      if (!inner?.length) continue;
      items[index]!.children = type === 'array' ? this.entries(inner, key, true) : this.details(inner);
    }
    return items;
  }

  /** Members of an object outside any record, which go by their path. */
  named(members: Value[], parentPath: string): Item[] {
    const keys = members.map(({ key }) => {
      this.counted(key, members);
      return withRepeat(key, this.factsOf(key).times);
    });
    return members.map((member, index) => {
      const path = parentPath ? `${parentPath.slice(-200)}.${member.key}` : member.key;
      const inner = member.members?.length ? member.members : undefined;
      const item = itemOf(member, inner ? SECTION : NAMED_VALUE, keys[index] || '""');
      item.name = inQuotes(path.length > 80 ? `…${path.slice(-78)}` : path, 80);
      item.place = excerpt(path, 80);
      if (inner)
        item.children = member.type === 'array' ? this.entries(inner, path, false) : this.named(inner, path);
      return item;
    });
  }

  private entries(values: Value[], listName: string, inRecord: boolean): Item[] {
    const within = listName && ` in ${inQuotes(listName)}`;
    return values.map((value, index) => {
      const { type, members, start, end } = value;
      if (type === 'object' && members!.length > 0) {
        const identity = this.identityOf(members!);
        const name = (identity ? `the record “${excerpt(identity)}”` : `record ${index + 1}`) + within;
        const children = this.details(members!);
        return { kind: RECORD, values: [value.text, identity], children, name, start, end };
      }
      const item = itemOf(value, inRecord ? ENTRY_IN_RECORD : ENTRY);
      if (members?.length) item.children = this.entries(members, '', true);
      if (!inRecord) item.name = `entry ${index + 1}${within}`;
      return item;
    });
  }

  private identityOf(members: Value[]): string {
    let identity = '';
    let bestRank = IDENTIFYING.length;
    let bestKey = '';
    for (const { key, text, members: inner } of members) {
      const { rank } = this.factsOf(key);
      if (rank > bestRank || inner || text === '' || text === 'null') continue;
      // The order of keys is style, so equals are settled by name.
      if (rank < bestRank || key < bestKey) [identity, bestRank, bestKey] = [text, rank, key];
    }
    return identity;
  }

  /** A repeated key gets a kind of its own, since programs heed only the last. */
  private counted(key: string, holder: Value[]): Kinds {
    const facts = this.factsOf(key);
    facts.times = facts.holder === holder ? facts.times + 1 : 1;
    facts.holder = holder;
    return facts.times === 1 ? facts : this.factsOf(withRepeat(key, facts.times));
  }

  private factsOf(key: string): KeyFacts {
    let facts = this.keys.get(key);
    if (!facts) {
      const rank = IDENTIFYING.findIndex((pattern) => pattern.test(key));
      const kinds = kindsOf({ name: `“${key}”`, plural: `“${key}” values`, detail: true });
      facts = { ...kinds, rank: rank < 0 ? Infinity : rank, holder: undefined, times: 0 };
      this.keys.set(key, facts);
    }
    return facts;
  }
}

const withRepeat = (key: string, times: number): string => (times > 1 ? `${key} (repeat ${times - 1})` : key);
