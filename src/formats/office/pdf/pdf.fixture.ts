import { packedFixture } from '../packing/outline.ts';
import { packPdf } from './pack.ts';

export const fixture = packedFixture('agreement.pdf', packPdf);
