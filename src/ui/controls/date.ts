const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

/** "Today, 14:05" or "4 Mar 2026", in the device's time zone. */
export function shownDate(instant: string): string {
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return '';
  return DAY.format(date) === DAY.format(new Date()) ? `Today, ${TIME.format(date)}` : DAY.format(date);
}
