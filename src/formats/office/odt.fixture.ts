import { packedFixture } from './packing/outline.ts';
import { packOdt } from './packing/odt.ts';

export const fixture = packedFixture('agreement.odt', packOdt);
