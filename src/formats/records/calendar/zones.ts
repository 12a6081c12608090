// Works out instants from the rules that the file itself gives, so that no device's own tables play a part.
import { type Component, isComponent, lineIn } from '../toolkit/components.ts';
import { secondsOf } from '../toolkit/days.ts';
import { DAY } from './times.ts';

/** A winter or summer time. Moments are in seconds on the local clock. */
interface Observance {
  offset: number;
  first: number;
  last: number;
  /** The first or last of some weekday in a month, or the second, and so on. */
  yearly?: { month: number; nth: number; weekday: number };
}

const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
/** More than any real zone has; it bounds the work for each time. */
const MOST_OBSERVANCES = 400;

function observanceOf(component: Component): Observance | undefined {
  const valueOf = (name: string): string => lineIn(component, name)?.value.toUpperCase() ?? '';
  const [, sign, hours, minutes] = /^([-+])(\d\d)(\d\d)/.exec(valueOf('TZOFFSETTO')) ?? [];
  const first = secondsOf(valueOf('DTSTART'));
  const isListed = ['', valueOf('DTSTART')].includes(valueOf('RDATE'));
  if (!sign || first === undefined || !isListed) return undefined;
  const offset = Number(`${sign}1`) * (Number(hours) * 3600 + Number(minutes) * 60);
  const rule = valueOf('RRULE');
  if (rule === '') return { offset, first, last: first };
  const month = /BYMONTH=(\d+)(?:;|$)/.exec(rule)?.[1];
  const [, nth, day] = /BYDAY=([-+]?[1-4])(SU|MO|TU|WE|TH|FR|SA)(?:;|$)/.exec(rule) ?? [];
  if (!month || !day) return undefined;
  const until = secondsOf(/UNTIL=(\w+)/.exec(rule)?.[1] ?? '') ?? Infinity;
  const yearly = { month: Number(month), nth: Number(nth), weekday: WEEKDAYS.indexOf(day) };
  // The end is in UTC, which is less than a day from any clock.
  return { offset, first, last: until + DAY, yearly };
}

const timeOfDay = (moment: number): number => ((moment % DAY) + DAY) % DAY;

/** When it last came into force, up to the moment. */
function onsetBefore({ first, last, yearly }: Observance, moment: number): number {
  if (moment < first) return -Infinity;
  if (!yearly) return first;
  const { month, nth, weekday } = yearly;
  const limit = Math.min(moment, last);
  const onsetIn = (year: number): number => {
    const weekStart = new Date(
      Date.UTC(year, nth < 0 ? month : month - 1, 1 + 7 * (nth < 0 ? nth : nth - 1)),
    );
    return weekStart.getTime() / 1000 + ((weekday - weekStart.getUTCDay() + 7) % 7) * DAY + timeOfDay(first);
  };
  const year = new Date(limit * 1000).getUTCFullYear();
  return onsetIn(year) <= limit ? onsetIn(year) : onsetIn(year - 1);
}

export class Zones {
  /** Leaves out a zone with a rule of some rarer kind. */
  readonly #observances = new Map<string, Observance[]>();

  constructor(definitions: ReadonlyMap<string, Component>) {
    for (const [name, { members }] of definitions) {
      const observances = members.filter(isComponent).map(observanceOf);
      if (observances.length <= MOST_OBSERVANCES && observances.every((known) => known !== undefined))
        this.#observances.set(name, observances);
    }
  }

  instantOf(time: string, zone: string): string | undefined {
    const moment = time.includes('T') ? secondsOf(time) : undefined;
    if (moment === undefined || !/^\d{8}T\d{6}Z?$/.test(time)) return undefined;
    if (time.endsWith('Z')) return zone === '' ? String(moment) : undefined;
    let [latest, instant]: [number, string?] = [-Infinity];
    for (const observance of this.#observances.get(zone) ?? []) {
      const onset = onsetBefore(observance, moment);
      if (onset > latest) [latest, instant] = [onset, String(moment - observance.offset)];
    }
    return instant;
  }

  /** A series keeps to its own clock, so it only equals one whose clock changes in the same way. */
  seriesFrom(time: string, zone: string): string | undefined {
    const instant = this.instantOf(time, zone);
    const changes = (this.#observances.get(zone) ?? [])
      .filter(({ last }) => last > secondsOf(time)!)
      .map(({ offset, first, yearly }) =>
        JSON.stringify([offset, yearly ? timeOfDay(first) : first, yearly]),
      );
    return instant && [instant, time, ...changes.sort()].join(' ');
  }
}
