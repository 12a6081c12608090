import { agreementFixture, AS_MARKDOWN } from './agreement.ts';

export const fixture = agreementFixture('agreement.md', AS_MARKDOWN);
