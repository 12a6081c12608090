import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `Buffered low-pass filter
.param gain=2
.subckt buffer input output
E1 output 0 input 0 {gain}
.ends buffer
* Signal path
V1 source 0 DC 5 SIN(0 1 2k)
R1 source middle 10k
C1 middle 0 22n
D1 middle 0 clamp
X1 middle load buffer
.model clamp D(IS=2e-9 RS=0.5)
.tran 5u 2m
.end
`;

export const fixture: Fixture = {
  name: 'filter.cir',
  sample,
  restyled: [
    {
      why: 'other case and scales, a continued line, lines reordered',
      text: `Buffered low-pass filter
.PARAM GAIN = 2.0
.SUBCKT BUFFER INPUT OUTPUT
e1 OUTPUT 0 INPUT 0 { GAIN }
.ENDS
.MODEL CLAMP d rs=500m is=2n
* Signal path
c1 MIDDLE 0 0.022uF
r1 SOURCE MIDDLE 10000
v1 SOURCE 0 5V
+ sin (0, 1, 2kHz)
d1 MIDDLE 0 CLAMP
x1 MIDDLE LOAD BUFFER
.TRAN 5us 2ms
.END
`,
    },
  ],
  damaged: damagesOf(
    sample,
    ['10k', '10m', 'R1 changed from 10k to 10m.'],
    ['D1 middle 0', 'D1 0 middle', 'The wiring of D1 changed from “middle 0” to “0 middle”.'],
  ),
  like: (count) => repeated(count, (n) => `R${n} n${n} 0 ${n}k`),
};
