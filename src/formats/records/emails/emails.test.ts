import { expect, test } from 'vitest';
import { check } from '../../../audit/testing/check.ts';
import { read } from './emails.ts';
import { addressesIn } from './headers.ts';

const HEADERS = 'From: desk@example.org\nTo: club@example.org\nSubject: Invoice\n';
const withAttachment = (words, file) => `${HEADERS}Content-Type: multipart/mixed; boundary="cut"

--cut
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: base64

${btoa(words)}
--cut
Content-Type: application/pdf; name="May.pdf"
Content-Transfer-Encoding: base64

${btoa(file)}
--cut--
`;

test('a name is told from its address in every spelling', () => {
  expect(addressesIn('"Desk, Front" <Desk@example.org>; club@example.org (=?UTF-8?B?Q2Fmw6k=?=)')).toEqual([
    { name: 'Desk, Front', address: 'desk@example.org' },
    { name: 'Café', address: 'club@example.org' },
  ]);
});

test('an encoded body is quoted in plain words', async () => {
  const { findings } = await check(
    withAttachment('Pay 50 euros.', 'a'),
    withAttachment('Pay 90 euros.', 'a'),
  );
  expect(findings).toMatchObject([{ severity: 'serious', before: 'Pay 50 euros.', after: 'Pay 90 euros.' }]);
});

test('a changed attachment is found by its checksum', async () => {
  const { findings } = await check(withAttachment('Hello.', 'a'), withAttachment('Hello.', 'b'));
  expect(findings).toMatchObject([{ severity: 'serious', message: expect.stringContaining('May.pdf') }]);
});

test('a paste cannot carry an attachment, which is said and not charged', async () => {
  const result = await check(withAttachment('Hello.', 'a'), `${HEADERS}\nHello.\n`);
  expect(result).toMatchObject({ findings: [], notes: [{ code: 'not-compared' }] });
});

test('a line of the body that starts with "From" opens no message', async () => {
  const { items } = await read(
    `${HEADERS}\nHello.\n\nFrom Monday at 10:00 we are shut.\n\n${'-'.repeat(60)}\n${HEADERS}\nNoted.\n`,
  );
  expect(items).toHaveLength(2);
});
