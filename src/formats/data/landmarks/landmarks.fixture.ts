import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `<kml xmlns="http://www.opengis.net/kml/2.2">
  <Document>
    <Placemark>
      <name>Tide Mill</name>
      <description>Open from 10:00 to 16:00.</description>
      <ExtendedData><Data name="entry"><value>£4</value></Data></ExtendedData>
      <Point><coordinates>-1.4021,50.891</coordinates></Point>
    </Placemark>
    <Placemark>
      <name>Clock Tower</name>
      <description>Climb 114 steps for the view.</description>
      <Point><coordinates>-1.398,50.8935</coordinates></Point>
    </Placemark>
  </Document>
</kml>
`;

const table = `Name,Latitude,Longitude,Description,entry
Tide Mill,50.891,-1.4021,Open from 10:00 to 16:00.,£4
Clock Tower,50.8935,-1.398,Climb 114 steps for the view.,
`;

const feature = (properties: object, coordinates: number[]) => ({
  type: 'Feature',
  properties,
  geometry: { type: 'Point', coordinates },
});
const features = [
  feature({ name: 'Tide Mill', description: 'Open from 10:00 to 16:00.', entry: '£4' }, [-1.4021, 50.891]),
  feature({ name: 'Clock Tower', description: 'Climb 114 steps for the view.' }, [-1.398, 50.8935, 0]),
];

const post = (n: number): string =>
  `<Placemark><name>Post ${n}</name><Point><coordinates>1.${n}1,50.${n}3</coordinates></Point></Placemark>`;

export const fixture: Fixture = {
  name: 'sights.kml',
  sample,
  restyled: [
    {
      why: 'with SimpleData',
      text: edited(
        sample,
        /<Data.*Data>(?=<)/,
        '<SchemaData><SimpleData name="entry">£4</SimpleData></SchemaData>',
      ),
    },
    { why: 'as a table', name: 'sights.csv', text: table },
    {
      why: 'as GeoJSON',
      name: 'sights.geojson',
      text: JSON.stringify({ type: 'FeatureCollection', features }),
    },
  ],
  damaged: damagesOf(
    sample,
    [
      '-1.398',
      '1.398',
      'The position of the place “Clock Tower” changed from -1.398,50.8935 to 1.398,50.8935.',
    ],
    ['£4', '£9', 'The “entry” of the place “Tide Mill” changed from £4 to £9.'],
  ),
  like: (count) => `<kml>\n${repeated(count, post)}\n</kml>\n`,
  presentation: /xmlns="[^"]*"/g,
};
