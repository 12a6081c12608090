import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `digraph returns {
  // How a returned parcel is handled
  rankdir=LR;
  node [shape=box];
  arrive [label="Parcel arrives"];
  inspect [label="Inspect", shape=diamond];
  subgraph cluster_office {
    label="Office";
    refund [label="Refund", color=green];
    reject [label="Reject", color=red];
  }
  arrive -> inspect;
  inspect -> refund [label="within 30 days"];
  inspect -> reject [style=dashed];
}
`;

export const fixture: Fixture = {
  name: 'returns.dot',
  sample,
  restyled: [
    {
      why: 'ids renamed, defaults written out, statements reordered',
      text: `digraph "returns" {
  // How a returned parcel is handled
  graph [rankdir="LR"]
  a -> b
  b -> { d } [style="dashed"]
  b -> c [label="within " + "30 days"]
  subgraph cluster_1 { label=Office; d; c }
  a [shape=box label="Parcel arrives"] b [label=Inspect][shape=diamond]
  c [shape=box; color=green; label=Refund]
  d [shape=box, color=red, label=Reject]
}
`,
    },
  ],
  damaged: damagesOf(
    sample,
    [
      '30 days',
      '60 days',
      'The label of the arrow from “Inspect” to “Refund” changed from “within 30 days” to “within 60 days”.',
    ],
    [
      'arrive -> inspect',
      'arrive -> refund',
      'The end of the arrow from “Parcel arrives” to “Inspect” changed from the node “Inspect” to the node “Refund”.',
    ],
  ),
  like: (count) => `digraph {\n${repeated(count, (n) => `  n${n} [label="Step ${n}"];`)}\n}\n`,
  presentation: /(?<=cluster_)office/g,
};
