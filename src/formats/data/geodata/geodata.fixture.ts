import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `{
  "type": "FeatureCollection",
  "features": [
    { "type": "Feature", "properties": { "name": "Boat shed", "berths": 6 },
      "geometry": { "type": "Point", "coordinates": [4.812, 52.33] } },
    { "type": "Feature", "properties": { "name": "Towpath", "surface": "gravel" },
      "geometry": { "type": "LineString", "coordinates": [[4.812, 52.33], [4.815, 52.331], [4.82, 52.334]] } },
    { "type": "Feature", "properties": { "name": "Reed bed", "protected": true },
      "geometry": { "type": "Polygon", "coordinates": [[[4.81, 52.32], [4.82, 52.32], [4.82, 52.325], [4.81, 52.32]]] } }
  ]
}
`;

const point = (n: number): string =>
  `{"type":"Feature","properties":{"name":"Post ${n}"},"geometry":{"type":"Point","coordinates":[4.${n}1,52.${n}3]}}`;

export const fixture: Fixture = {
  name: 'canal.geojson',
  sample,
  restyled: [
    {
      why: 'with a bounding box',
      text: edited(sample, '"features"', '"bbox": [4.81, 52.32, 4.82, 52.334], "features"'),
    },
    {
      why: 'with a ring that starts at another corner',
      text: edited(
        sample,
        /\[\[\[.*\]\]\]/,
        '[[[4.820, 52.32], [4.82, 52.325], [4.81, 52.32], [4.82, 52.32]]]',
      ),
    },
  ],
  damaged: damagesOf(
    sample,
    [
      '[4.812, 52.33] }',
      '[52.33, 4.812] }',
      'The position of the feature “Boat shed” changed from [4.812, 52.33] to [52.33, 4.812].',
    ],
    ['gravel', 'asphalt', 'The “surface” of the feature “Towpath” changed from “gravel” to “asphalt”.'],
  ),
  like: (count) => `{"type":"FeatureCollection","features":[\n${repeated(count, point, ',\n')}\n]}\n`,
};
