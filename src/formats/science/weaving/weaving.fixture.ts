import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `[WIF]
Version=1.1
[WEAVING]
Shafts=4
Treadles=4
Rising Shed=true
[THREADING]
1=1
2=2
3=3
4=4
[TIEUP]
1=1,2
2=2,3
3=3,4
4=1,4
[TREADLING]
1=1
2=2
3=4
4=3
`;

export const fixture: Fixture = {
  name: 'twill.wif',
  sample,
  restyled: [
    {
      why: 'with yes for true, in other case',
      text: edited(sample, 'Rising Shed=true', 'RISING SHED = yes'),
    },
    { why: 'with lines and shafts in another order', text: edited(sample, '1=1,2\n2=2,3', '2=3,2\n1=2,1') },
  ],
  damaged: damagesOf(
    sample,
    ['3=3,4', '3=2,4', 'The tie-up of treadle 3 changed from 3 to 2.'],
    ['3=4\n', '3=1\n', 'The treadling of pick 3 changed from 4 to 1.'],
  ),
  like: (count) => `[THREADING]\n${repeated(count, (n) => `${n}=${(n % 4) + 1}`)}\n`,
};
