import { packedFixture } from '../packing/outline.ts';
import { packDocx } from './pack.ts';

export const fixture = packedFixture('agreement.docx', packDocx);
