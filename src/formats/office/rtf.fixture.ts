import { packedFixture } from './packing/outline.ts';
import { packRtf } from './packing/rtf.ts';

export const fixture = packedFixture('agreement.rtf', packRtf);
