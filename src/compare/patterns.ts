// Gives changes of records that belong together one cause.

import type { Field } from '../model/item.ts';
import { isSentence } from '../model/prose.ts';
import { capitalised, counted, inQuotes } from '../model/wording.ts';
import type { Change, Context } from './change.ts';
import { attribute } from './leftovers/runs.ts';
import { nameOf, namingField, pluralFor, shownValue, spoken } from './naming.ts';
import { isRecord } from './records/align-records.ts';
import { FieldComparer } from './records/field-changes.ts';
import { unpairedTargetOf } from './records/references.ts';
import { endOf, unitOf, type Node } from './tree.ts';

/** A change made this often is a pattern. */
const OFTEN = 3;

const subjectOf = (change: Change): Node => change.original[0] ?? change.version[0]!;

function groupsOf(changes: readonly Change[], keyOf: (change: Change) => unknown, least: number): Change[][] {
  const groups = new Map<unknown, Change[]>();
  for (const change of changes) {
    const key = change.cause ? undefined : keyOf(change);
    if (key !== undefined && !groups.get(key)?.push(change)) groups.set(key, [change]);
  }
  return [...groups.values()].filter((group) => group.length >= least);
}

/** What a field or detail is called in any record: "start time", "“price”". */
function propertyOf(change: Change): string | undefined {
  const { item } = subjectOf(change);
  const isChanged = ({ name }: Field) => name === change.field;
  const field = item.kind.fields.find(isChanged) ?? change.version[0]?.item.kind.fields.find(isChanged);
  if (field && !(field.main && item.kind.detail)) return field.name;
  if (!item.kind.detail || (change.field !== undefined && !field)) return undefined;
  const key = namingField(item);
  return key < 0 ? item.kind.name : inQuotes(shownValue(item, key));
}

export function foldPatterns(all: readonly Change[], context: Context): void {
  const changes = all.filter((change) => {
    const node = change.original[0] ?? change.version[0];
    return node && !isSentence(node.item) && isRecord(node, context.trees.original);
  });
  foldConsequences(all, context);
  foldRenamings(changes);
  // A property that changed in record after record has one cause, even where some of its values repeat.
  foldProperties(changes, (run) => run.some(({ from, to }) => from !== run[0]!.from || to !== run[0]!.to));
  foldReplacements(changes);
  foldProperties(changes, () => true);
  for (const group of groupsOf(
    changes,
    ({ kind, outcome }) => (kind === 'moved' ? outcome : undefined),
    OFTEN,
  )) {
    attribute(group, { many: ['', ` ${pluralFor(group.map(subjectOf))} moved ${group[0]!.outcome}.`] });
  }
}

/** Several changes to one record are one finding. */
export function foldByRecord(changes: readonly Change[], context: Context): void {
  const recordOf = ({ original, version, kind }: Change) => {
    const [kept, added] = [original[0], version[0]];
    if (!kept)
      return added?.item.kind.detail ? context.alignment.partner('version', unitOf(added)) : undefined;
    return kind !== 'moved' && isRecord(kept, context.trees.original) ? unitOf(kept) : undefined;
  };
  for (const group of groupsOf(changes, recordOf, 1)) {
    const record = recordOf(group[0]!)!;
    const isSmall = group.length > 1 && record.item.end - record.item.start <= 2000;
    const partner = context.alignment.partner('original', record);
    const isOneField = group.every(
      ({ field, original }) => field === group[0]!.field && original[0] !== record,
    );
    const summary = partner && isOneField ? new FieldComparer(context).summaryOf(record, partner) : undefined;
    if (summary) attribute(group, { all: summary });
    else if (isSmall)
      attribute(
        group,
        group.length > 3 ? { many: [`${capitalised(nameOf(record))} has `, ' changes.'] } : {},
      );
  }
}

/** A reference that went or came with its target is part of that loss or invention. */
function foldConsequences(changes: readonly Change[], context: Context): void {
  const wholes = new Map<Node, Change>();
  for (const change of changes)
    if (change.original.length + change.version.length === 1) wholes.set(subjectOf(change), change);
  if (wholes.size === 0) return;
  const sourceOf = (node: Node | undefined): Change | undefined =>
    node && (wholes.get(node) ?? sourceOf(node.parent));
  for (const change of changes) {
    if (change.spans) continue;
    const { kind } = subjectOf(change).item;
    const isReference = kind.fields.some(
      ({ name, type }) => type === 'reference' && (name === change.field || (kind.detail && !change.field)),
    );
    if (!isReference) continue;
    const side = change.kind === 'invented' ? 'version' : 'original';
    const target = change[side][0] && unpairedTargetOf(side, change[side][0], context);
    const source = target && sourceOf(target);
    const isOpen = !change.cause || change.cause.name === 'references-shifted';
    if (source && source !== change && isOpen) change.cause = source.cause ??= { all: source.message };
  }
}

/** A field that a record lost, and whose value it gained under another name. */
function foldRenamings(changes: readonly Change[]): void {
  const renamings = new Map<string, Change[]>();
  const ofFields = changes.filter(({ original, version, field }) => original[0] && version[0] && field);
  const keyOf = ({ kind, original, from, to }: Change) =>
    kind === 'missing' || kind === 'invented' ? `${original[0]!.index} ${from ?? to}` : undefined;
  for (const pair of groupsOf(ofFields, keyOf, 2)) {
    const [lost, gained] = ['missing', 'invented'].map((kind) => pair.find((change) => change.kind === kind));
    if (pair.length > 2 || !lost || !gained) continue;
    const words = `The ${lost.field} became the ${gained.field}`;
    if (!renamings.get(words)?.push(lost, gained)) renamings.set(words, [lost, gained]);
  }
  for (const [words, group] of renamings) {
    const node = subjectOf(group[0]!);
    const where =
      group.length > 2 ? counted(group.length / 2, node.item.kind.name, pluralFor([node])) : nameOf(node);
    attribute(group, { all: `${words} in ${where}.` });
  }
}

/** One value put for another throughout. */
function foldReplacements(changes: readonly Change[]): void {
  const keyOf = ({ from, to, severity }: Change) => (from && to ? `${severity}\0${from}\0${to}` : undefined);
  for (const group of groupsOf(changes, keyOf, OFTEN)) {
    const { from, to } = group[0]!;
    attribute(group, { name: 'replaced', many: [`${spoken(from!)} became ${spoken(to!)} in `, ' places.'] });
  }
}

/** One property lost, added or altered in record after record. */
function foldProperties(changes: readonly Change[], isWanted: (run: Change[]) => boolean): void {
  const keyOf = (change: Change) => {
    const property = propertyOf(change);
    return (
      property &&
      [change.kind, change.severity, unitOf(subjectOf(change)).item.kind.name, property].join('\0')
    );
  };
  for (const group of groupsOf(changes, keyOf, OFTEN)) {
    const { kind } = group[0]!;
    const verb = {
      missing: 'is missing from',
      invented: 'was added to',
      altered: 'changed in',
      moved: 'changed order in',
    }[kind];
    for (const run of kind === 'altered' ? neighbouringRuns(group) : [group]) {
      const units = run.map((change) => unitOf(subjectOf(change)));
      if (run.length < OFTEN || new Set(units).size < run.length || !isWanted(run)) continue;
      attribute(run, {
        many: [
          `The ${propertyOf(run[0]!)} ${verb} `,
          ` ${pluralFor(units)}, starting with ${nameOf(units[0]!)}.`,
        ],
      });
    }
  }
}

/** Scattered alterations each have their own cause; those in record after record share one. */
function neighbouringRuns(changes: readonly Change[]): Change[][] {
  const runs: Change[][] = [];
  let reach = -1;
  for (const change of changes) {
    const unit = unitOf(subjectOf(change));
    if (unit.index <= reach) runs.at(-1)!.push(change);
    else runs.push([change]);
    reach = endOf(unit);
  }
  return runs;
}
