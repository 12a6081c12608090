import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `OPENQASM 3.0;
include "stdgates.inc";
qubit[2] pair;
bit[2] result;
gate entangle a, b {
  h a;
  cx a, b;
}
// Prepare, turn and read
entangle pair[0], pair[1];
rz(pi/8) pair[1];
result[0] = measure pair[0];
if (result[0] == 1) { ry(0.75) pair[1]; }
result[1] = measure pair[1];
`;

export const fixture: Fixture = {
  name: 'pair.qasm',
  sample,
  restyled: [
    {
      why: 'older spellings, π, other wrapping',
      text: `OPENQASM 3;
include "stdgates.inc";
qreg pair[2]; creg result[2];
gate entangle a,b { h a; cx a,b; }
/* Prepare, turn and read */
entangle pair[0],pair[1]; rz( π / 8 ) pair[1];
measure pair[0] -> result[0];
if (result[0]==1) {
  ry(7.5e-1) pair[1];
}
measure pair[1] -> result[1];
`,
    },
  ],
  damaged: damagesOf(
    sample,
    ['pi/8', 'pi/4', 'An operation changed from “rz(pi/8) pair[1]” to “rz(pi/4) pair[1]”.'],
    ['qubit[2]', 'qubit[3]', 'The size of the register “pair” changed from 2 to 3.'],
  ),
  like: (count) => repeated(count, (n) => `rz(${n}) q[${n}];`),
};
