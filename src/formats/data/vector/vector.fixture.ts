import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 80">
  <defs>
    <linearGradient id="water"><stop offset="0" stop-color="#0000ff"/><stop offset="1" stop-color="navy"/></linearGradient>
  </defs>
  <rect id="sea" y="50" width="120" height="30" fill="url(#water)"/>
  <g id="buoy" transform="translate(40,10)">
    <path id="hull" d="M 10 45 L 30 45 L 25 20 L 15 20 Z" fill="#ff0000"/>
    <circle id="lamp" cx="20" cy="15" r="4.5" fill="#ffff00"/>
  </g>
  <text x="6" y="74">North channel</text>
</svg>
`;

export const fixture: Fixture = {
  name: 'buoy.svg',
  sample,
  restyled: [
    {
      why: 'with a relative path and a style',
      text: edited(sample, /d="M.*"/, 'd="m10,45h20l-5-25H15z" style="fill: red"'),
    },
    { why: 'with other ids', text: sample.replaceAll('water', 'a').replace('hull', 'b') },
  ],
  damaged: damagesOf(
    sample,
    ['#ff0000', 'green', 'The fill of the path “hull” changed from #ff0000 to “green”.'],
    ['North', 'South', 'The label “North channel” changed from “North channel” to “South channel”.'],
  ),
  like: (count) =>
    `<svg>\n${repeated(count, (n) => `<circle cx="${n * 3}" cy="${n * 7}" r="${n}"/>`)}\n</svg>\n`,
  presentation: /(?:xmlns|id)="[^"]*"/g,
};
