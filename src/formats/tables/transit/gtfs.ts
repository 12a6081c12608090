// What the GTFS reference says about the files of a timetable.

export interface FeedFile {
  /** The columns that together identify a row. */
  key: readonly string[];
  /** Columns by which the file is known when it has no name. */
  signs: readonly string[];
  /** The column by which a message calls a row. */
  naming: string;
  /** For each column that points at another file, the files that may define its values. */
  links?: Readonly<Record<string, readonly string[]>>;
}

const SERVICES = ['calendar.txt', 'calendar_dates.txt'];
const [STOPS, TRIPS, ROUTES] = [['stops.txt'], ['trips.txt'], ['routes.txt']];

const file = (key: string, signs: string, naming: string, links?: FeedFile['links']): FeedFile => ({
  key: key.split(' '),
  signs: signs.split(' '),
  naming,
  links,
});

export const FEED_FILES: ReadonlyMap<string, FeedFile> = new Map([
  ['agency.txt', file('agency_id', 'agency_name agency_timezone', 'agency_name')],
  ['stops.txt', file('stop_id', 'stop_id stop_lat', 'stop_name', { parent_station: STOPS })],
  ['routes.txt', file('route_id', 'route_id route_type', 'route_id', { agency_id: ['agency.txt'] })],
  [
    'trips.txt',
    file('trip_id', 'trip_id service_id', 'trip_id', {
      route_id: ROUTES,
      service_id: SERVICES,
      shape_id: ['shapes.txt'],
    }),
  ],
  [
    'stop_times.txt',
    file('trip_id stop_sequence', 'trip_id stop_sequence', 'trip_id', { trip_id: TRIPS, stop_id: STOPS }),
  ],
  ['calendar.txt', file('service_id', 'service_id monday', 'service_id')],
  ['calendar_dates.txt', file('service_id date', 'service_id exception_type', 'date')],
  ['fare_attributes.txt', file('fare_id', 'fare_id currency_type', 'fare_id')],
  [
    'fare_rules.txt',
    file('fare_id route_id', 'fare_id route_id', 'fare_id', {
      fare_id: ['fare_attributes.txt'],
      route_id: ROUTES,
    }),
  ],
  ['shapes.txt', file('shape_id shape_pt_sequence', 'shape_id shape_pt_lat', 'shape_id')],
  ['frequencies.txt', file('trip_id start_time', 'trip_id headway_secs', 'trip_id', { trip_id: TRIPS })],
  [
    'transfers.txt',
    file('from_stop_id to_stop_id', 'from_stop_id transfer_type', 'from_stop_id', {
      from_stop_id: STOPS,
      to_stop_id: STOPS,
    }),
  ],
  ['feed_info.txt', file('feed_publisher_name', 'feed_publisher_name feed_lang', 'feed_publisher_name')],
]);

/** The value that an empty cell stands for. */
export const DEFAULTS: ReadonlyMap<string, string> = new Map([
  ...[
    'pickup_type',
    'drop_off_type',
    'location_type',
    'wheelchair_boarding',
    'wheelchair_accessible',
    'bikes_allowed',
    'exact_times',
    'transfer_type',
  ].map((column) => [column, '0'] as const),
  ['continuous_pickup', '1'],
  ['continuous_drop_off', '1'],
  ['timepoint', '1'],
  ['route_color', 'FFFFFF'],
  ['route_text_color', '000000'],
]);

export function feedFileWith(headings: readonly string[]): string | undefined {
  return [...FEED_FILES].find(([, { signs }]) => signs.every((sign) => headings.includes(sign)))?.[0];
}
