import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `<gpx version="1.1" creator="Trail Notes" xmlns="http://www.topografix.com/GPX/1/1">
  <wpt lat="46.5012" lon="11.35"><ele>1210</ele><name>Shepherd’s spring</name></wpt>
  <trk>
    <name>Ridge walk</name>
    <trkseg>
      <trkpt lat="46.5" lon="11.348"><ele>1184.5</ele><time>2031-06-14T06:00:00Z</time></trkpt>
      <trkpt lat="46.5012" lon="11.35"><ele>1210</ele><time>2031-06-14T06:07:30Z</time></trkpt>
      <trkpt lat="46.503" lon="11.3524"><ele>1263</ele><time>2031-06-14T06:19:00Z</time></trkpt>
    </trkseg>
  </trk>
</gpx>
`;

export const fixture: Fixture = {
  name: 'ridge.gpx',
  sample,
  restyled: [
    { why: 'in another time zone', text: edited(sample, '06:19:00Z', '08:19:00+02:00') },
    {
      why: 'as GPX 1.0 from another program',
      text: edited(
        sample,
        /<gpx.*/,
        '<gpx version="1.0" creator="Other" xmlns="http://www.topografix.com/GPX/1/0"><bounds minlat="46.5"/>',
      ),
    },
  ],
  damaged: damagesOf(
    sample,
    ['1263', '1623', 'The elevation of point 3 of the track “Ridge walk” changed from 1263 to 1623.'],
    [/<wpt.*/, '', 'The waypoint “Shepherd’s spring” is missing.'],
  ),
  like: (count) =>
    `<gpx>\n${repeated(count, (n) => `<wpt lat="46.${n}1" lon="11.${n}3"><name>Cairn ${n}</name></wpt>`)}\n</gpx>\n`,
  presentation: /<gpx.*/g,
};
