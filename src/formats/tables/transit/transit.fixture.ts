import type { Fixture } from '../../fixture.ts';

const HEADINGS = 'trip_id,arrival_time,departure_time,stop_id,stop_sequence';

const sample = `${HEADINGS}
early,06:05:00,06:05:00,QUAY,1
early,06:14:00,06:14:30,MILL,2
early,06:40:00,06:40:00,DEPOT,3
night,23:45:00,23:45:00,QUAY,1
night,23:54:00,23:54:30,MILL,2
night,24:20:00,24:20:00,DEPOT,3
`;

export const fixture: Fixture = {
  name: 'stop_times.txt',
  sample,
  restyled: [
    {
      why: 'other orders of rows and columns, shorter hours, and a default spelled out',
      text: `trip_id,stop_sequence,stop_id,arrival_time,departure_time,pickup_type
night,1,QUAY,23:45:00,23:45:00,0
night,2,MILL,23:54:00,23:54:30,0
night,3,DEPOT,24:20:00,24:20:00,0
early,1,QUAY,6:05:00,6:05:00,0
early,2,MILL,6:14:00,6:14:30,0
early,3,DEPOT,6:40:00,6:40:00,0
`,
    },
  ],
  damaged: [
    {
      text: sample.replace('06:14:30', '06:24:30'),
      says: 'The departure_time of trip early at stop MILL changed from 06:14:30 to 06:24:30.',
    },
    {
      text: sample.replace('24:20:00,', '00:20:00,'),
      says: 'The arrival_time of trip night at stop DEPOT changed from 24:20:00 to 00:20:00. The times of trip night run backwards.',
    },
  ],
  like: (count) =>
    [
      HEADINGS,
      ...Array.from({ length: count }, (_, index) => `T${index},08:00:00,08:01:00,S${index},1`),
    ].join('\n'),
};
