import type { Fixture } from '../../fixture.ts';
import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `# Garden shelter
mtllib shelter.mtl
v -2.0 0.0 -1.0
v 2.0 0.0 -1.0
v 2.0 0.0 1.0
v -2.0 0.0 1.0
v 0.0 2.5 0.0
g floor
usemtl decking
f 1 2 3 4
g roof
usemtl canvas
f 2 1 5
f 3 2 5
f 1 4 5
`;

const renumbered = `# Garden shelter
mtllib shelter.mtl
v 0 2.5 0 1
v -2 0 -1
v 2 0 -1
v 2 0 1
v -2 0 1
g floor
usemtl decking
f -3 -2 \\
  -1 -4
g roof
usemtl canvas
f 1 3 2
f 3 1 4
f 2 5 1
`;

export const fixture: Fixture = {
  name: 'shelter.obj',
  sample,
  restyled: [{ why: 'renumbered, with faces that start at other corners', text: renumbered }],
  damaged: damagesOf(
    sample,
    ['2.5', '5.2', 'Vertex 5 changed from 0.0 2.5 0.0 to 0.0 5.2 0.0.'],
    [
      'f 3 2 5',
      'f 2 3 5',
      'The corners of face 2 of the group “roof” changed order, from vertex 3, vertex 2 and vertex 5 to vertex 2, vertex 3 and vertex 5.',
    ],
  ),
  like: (count) => `${repeated(count, (n) => `v ${n} ${n * 3}.5 ${n * 7}`)}\n`,
};
