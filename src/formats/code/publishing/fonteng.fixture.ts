import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = `languagesystem DFLT dflt;

@FIGURES = [zero one two three];
@CAPITALS = [A.sc B.sc C.sc];

lookup OLDSTYLE {
    sub one by one.old;
} OLDSTYLE;

feature liga {
    # Longest first
    sub f f i by f_f_i;
    sub f t by f_t;
} liga;

feature kern {
    lookupflag IgnoreMarks;
    pos V A -70;
    pos P comma -120;
} kern;
`;

export const fixture: Fixture = {
  name: 'features.fea',
  sample,
  restyled: [
    {
      why: 'long keywords, a range, a value record, rules reordered',
      text: String.raw`languagesystem DFLT dflt;
@FIGURES=[zero one two three]; @CAPITALS=[A.sc - C.sc];
lookup OLDSTYLE { substitute \one by \one.old; } OLDSTYLE;
feature liga {
  # Longest first
  substitute f t by f_t; substitute f f i by f_f_i;
} liga;
feature kern { lookupflag IgnoreMarks; position P comma -120; position V A <0 0 -70 0>; } kern;
`,
    },
  ],
  damaged: damagesOf(
    sample,
    ['-70', '-170', 'The rule “pos V A” changed from -70 to -170.'],
    [' two three', ' three', 'The class “@FIGURES” lost “two”.'],
  ),
  like: (count) => `feature kern {\n${repeated(count, (n) => `  pos glyph${n} A -${n};`)}\n} kern;\n`,
};
