import type { Fixture } from '../../fixture.ts';
import { damagesOf, edited, repeated } from '../../toolkit/fixture-parts.ts';

const sample = `# sent_id = s1
# text = The geese left.
1\tThe\tthe\tDET\tDT\tDefinite=Def|PronType=Art\t2\tdet\t_\t_
2\tgeese\tgoose\tNOUN\tNNS\tNumber=Plur\t3\tnsubj\t_\t_
3\tleft\tleave\tVERB\tVBD\tMood=Ind|Tense=Past\t0\troot\t_\tSpaceAfter=No
4\t.\t.\tPUNCT\t.\t_\t3\tpunct\t_\t_
`;

export const fixture: Fixture = {
  name: 'geese.conllu',
  sample,
  restyled: [
    {
      why: 'with features in another order',
      text: edited(sample, 'Mood=Ind|Tense=Past', 'Tense=Past|Mood=Ind'),
    },
    { why: 'with spaces for tabs', text: sample.replaceAll('\t', '    ') },
  ],
  damaged: damagesOf(
    sample,
    ['nsubj', 'obj', 'The relation of the word “geese” in sentence “s1” changed from “nsubj” to “obj”.'],
    ['2\tdet', '3\tdet', 'The head of the word “The” in sentence “s1” changed from 2 to 3.'],
  ),
  like: (count) => repeated(count, (n) => `# sent_id = s${n}\n1\t${n}\t${n}\tNUM\tCD\t_\t0\troot\t_\t_\n`),
};
