import { packedFixture } from './packing/outline.ts';
import { packPptx } from './packing/pptx.ts';

export const fixture = packedFixture('agreement.pptx', packPptx);
