import { packedFixture } from './packing/outline.ts';
import { packPdf } from './packing/pdf.ts';

export const fixture = packedFixture('agreement.pdf', packPdf);
