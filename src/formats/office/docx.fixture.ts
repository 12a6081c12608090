import { packedFixture } from './packing/outline.ts';
import { packDocx } from './packing/docx.ts';

export const fixture = packedFixture('agreement.docx', packDocx);
