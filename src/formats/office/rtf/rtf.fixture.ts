import { packedFixture } from '../packing/outline.ts';
import { packRtf } from './pack.ts';

export const fixture = packedFixture('agreement.rtf', packRtf);
