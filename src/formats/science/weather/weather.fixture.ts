import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `METAR EGPD 070850Z 31014G26KT 9999 SCT022 07/02 Q1004
SPECI EGPH 070907Z 26012KT 3000 RA BKN009 08/06 Q1008 RMK RAB05

TAF AMD EGPD 070800Z 0709/0718 31015KT 9999 SCT025
  PROB30 TEMPO 0709/0714 32020G32KT 4000 SHRA BKN014CB
  BECMG 0715/0717 28008KT
`;

export const fixture: Fixture = {
  name: 'bulletin.txt',
  sample,
  restyled: [
    {
      why: 'wrapped anew, with closing signs',
      text: sample
        .replaceAll('\n  ', ' ')
        .replace(/(?<=\S)\n/g, '=\n')
        .replace(' 07/02', '\n     07/02'),
    },
    { why: 'under a banner, without the keyword', text: edited(sample, 'METAR ', '=== METAR REPORTS ===\n') },
  ],
  damaged: damagesOf(
    sample,
    [
      'BKN014CB',
      'BKN140CB',
      'The cloud of PROB30 TEMPO 0709/0714 in the TAF for EGPD at 070800Z changed from BKN014CB to BKN140CB.',
    ],
    ['Q1004', 'Q1040', 'The pressure of the METAR for EGPD at 070850Z changed from Q1004 to Q1040.'],
  ),
  like: (count) => `${repeated(count, (n) => `METAR EGPD 07${1000 + n}Z 31014KT 9999 Q${1000 + n}`)}\n`,
};
