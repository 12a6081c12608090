// Names of months and weekdays in English, German, French and Spanish, in lower case.

const MONTHS = [
  'january januar jänner janvier enero',
  'february februar février febrero',
  'march märz mrz mars marzo',
  'april avril abril',
  'may mai mayo',
  'june juni juin junio',
  'july juli juillet julio',
  'august août agosto',
  'september septembre septiembre',
  'october oktober octobre octubre',
  'november novembre noviembre',
  'december dezember décembre diciembre',
];

const WEEKDAYS = [
  'sunday sonntag dimanche domingo',
  'monday montag lundi lunes',
  'tuesday dienstag mardi martes',
  'wednesday mittwoch mercredi miércoles',
  'thursday donnerstag jeudi jueves',
  'friday freitag vendredi viernes',
  'saturday samstag samedi sábado',
];

/** Each name, and each abbreviation of three or four letters that fits only one entry. */
function indexOf(entries: readonly string[]): ReadonlyMap<string, number> {
  const index = new Map<string, number>();
  const shared = new Set<string>();
  entries.forEach((names, position) => {
    for (const form of names.split(' ').flatMap((name) => [name, name.slice(0, 3), name.slice(0, 4)])) {
      if ((index.get(form) ?? position) !== position) shared.add(form);
      index.set(form, position);
    }
  });
  for (const form of shared) index.delete(form);
  return index;
}

/** January is 0. */
export const MONTH_BY_NAME = indexOf(MONTHS);
/** Sunday is 0. */
export const WEEKDAY_BY_NAME = indexOf(WEEKDAYS);
