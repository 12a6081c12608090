import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `# Choir archive
100644     1840 programme.md
040000        - scores
100644   482113 scores/anthem.pdf
100644   207764 scores/carol.pdf
040000        - tools
100755      912 tools/rename.sh
`;

export const fixture: Fixture = {
  name: 'listing.txt',
  sample,
  restyled: [
    {
      why: 'a tree with permissions and sizes',
      text: `# Choir archive
.
├── [-rw-r--r--    1840]  programme.md
├── [d--------- -]  scores
│   ├── [-rw-r--r--  482113]  anthem.pdf
│   └── [-rw-r--r--  207764]  carol.pdf
└── [d--------- -]  tools
    └── [-rwxr-xr-x     912]  rename.sh

2 directories, 4 files
`,
    },
    {
      why: 'no padding, other order, dots and slashes',
      text: `# Choir archive
040000 - ./tools/
100755 912 ./tools/rename.sh
040000 - ./scores/
100644 207764 ./scores/carol.pdf
100644 482113 ./scores/anthem.pdf
100644 1840 ./programme.md
`,
    },
  ],
  damaged: damagesOf(
    sample,
    ['100755', '100644', 'The mode of “tools/rename.sh” changed from 755 to 644.'],
    ['207764', '20764', 'The size of “scores/carol.pdf” changed from 207764 to 20764.'],
  ),
  like: (count) => repeated(count, (n) => `100644 ${1000 + n} scans/page${n}.png`),
};
