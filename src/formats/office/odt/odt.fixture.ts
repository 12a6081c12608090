import { packedFixture } from '../packing/outline.ts';
import { packOdt } from './pack.ts';

export const fixture = packedFixture('agreement.odt', packOdt);
