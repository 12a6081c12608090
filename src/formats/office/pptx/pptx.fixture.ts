import { packedFixture } from '../packing/outline.ts';
import { packPptx } from './pack.ts';

export const fixture = packedFixture('agreement.pptx', packPptx);
