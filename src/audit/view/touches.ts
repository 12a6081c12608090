// Finds the pairs of a layout that each finding is about, by the offsets of its places.

import { both, endOf, otherSide, SIDES, type Both, type Node, type Side } from '../../compare/tree.ts';
import type { Finding, Part } from '../../model/audit.ts';
import { countUpTo } from '../../model/search.ts';
import { changesOf } from '../trace/changes.ts';
import type { Layout, Pair } from './layout.ts';
import type { Unit } from './units.ts';

export interface Touch {
  finding: Finding;
  change: Part;
}

export interface Touches {
  byPair: Map<Pair, Touch[]>;
  /** The first row of each finding, and of each of its parts, by id. */
  firstRows: Map<string, number>;
}

export class Locator {
  readonly #layout: Layout;
  /** By their start; of those that start together, the outermost first. */
  readonly #nodes: Both<Node[]>;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#nodes = both((side) =>
      layout.context.trees[side].nodes.toSorted((a, b) => a.item.start - b.item.start),
    );
  }

  touches(findings: readonly Finding[]): Touches {
    const byPair = new Map<Pair, Touch[]>();
    const firstRows = new Map<string, number>();
    for (const finding of findings) {
      for (const change of changesOf(finding)) {
        for (const side of SIDES) {
          for (const { index } of this.#unitsOf(side, change)) {
            const pair = this.#layout.pairOf[side][index]!;
            if (!byPair.has(pair)) byPair.set(pair, []);
            if (byPair.get(pair)!.at(-1)?.change !== change) byPair.get(pair)!.push({ finding, change });
            for (const id of [finding.id, change.id]) {
              if (!firstRows.has(id)) firstRows.set(id, this.#layout.rowOf[side][index]!);
            }
          }
        }
      }
    }
    return { byPair, firstRows };
  }

  #differs(side: Side, { index, source }: Unit): boolean {
    return this.#layout.pairOf[side][index]![otherSide(side)][0]?.source !== source;
  }

  #unitsOf(side: Side, { kind, where }: Part): Unit[] {
    const { start, end } = where[side] ?? {};
    const { list, byNode } = this.#layout.units[side];
    const nodes = this.#nodes[side];
    if (start === undefined || end === undefined || nodes.length === 0) return [];
    const unitOf = (node: Node) => list[byNode[node.index]!]!;

    const first = countUpTo(nodes, ({ item }) => item.start < start);
    const isWhole = nodes[first]?.item.start === start && nodes[first].item.end === end;

    const whole = kind === 'altered' && isWhole ? nodes[first] : undefined;
    if (whole && unitOf(whole).sort !== 'source') return [unitOf(whole)];

    const within = new Set<Unit>();
    const pastOwn = whole && endOf(whole);
    for (let at = first; at < nodes.length && nodes[at]!.item.start < end; at++) {
      const node = nodes[at]!;
      // Some of an item's own lines may be shown with the comments that stand on them.
      const isOwnChild = whole && node.index > whole.index && node.index < pastOwn!;
      if (node.item.end <= end && !isOwnChild) within.add(unitOf(node));
    }
    const units = [...within];
    if (units.length === 0)
      return [unitOf(nodes[nodes[first]?.item.start === start ? first : Math.max(0, first - 1)]!)];
    if (whole) return units.filter((unit, at) => at === 0 || this.#differs(side, unit));
    if (kind === 'altered' || kind === 'moved') return units[0]!.sort === 'sentence' ? units : [units[0]!];

    // A lost column spans its whole table, though no row is lost.
    const alone = units.filter(
      ({ index }) => this.#layout.pairOf[side][index]![otherSide(side)].length === 0,
    );
    return alone.length > 0 ? alone : [units[0]!];
  }
}
