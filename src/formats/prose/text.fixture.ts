import { agreementFixture, AS_PASTED } from './agreement.ts';

export const fixture = agreementFixture('agreement.txt', AS_PASTED);
