import { expect, test } from 'vitest';
import { check, serious } from '../../../audit/testing/check.ts';

const LOG = `START-OF-LOG: 3.0
QSO: 14025 CW 2031-07-12 0845 QX1A   599 001  QY2B   599 014
END-OF-LOG:
`;

test('what was received is told from what was sent, however the columns are spaced', async () => {
  const result = await check(LOG, LOG.replace(/ +/g, ' ').replace('014', '041'));
  expect(serious(result)).toEqual([
    'The exchange received of the contact with QY2B on 12 July at 08:45 changed from 599 014 to 599 041.',
  ]);
});
