import { expect, test } from 'vitest';
import { check, serious } from '../../../audit/testing/check.ts';
import { read } from './accounting.ts';
import { fixture } from './accounting.fixture.ts';

const entry = (...postings) => `2031-06-03 Corner Shop\n${postings.map((line) => `    ${line}\n`).join('')}`;
const faults = (text) => read(text, { title: 'Ledger' }).problems.map(({ message }) => message);
const amounts = (text) => read(text, { title: 'Ledger' }).items[0].children.map(({ shown }) => shown[1]);

test('a left-out amount is worked out exactly, in each currency', () => {
  expect(
    amounts(entry('Expenses:A  $0.10', 'Expenses:B  $0.20', 'Expenses:C  5 EUR', 'Assets:Cash'))[3],
  ).toBe('-$0.30 and -5 EUR');
});

test('a purchase balances at its cost', () => {
  expect(amounts(entry('Assets:Fund  12 VEA {116.32 USD, 2031-06-03}', 'Assets:Cash'))[1]).toBe(
    '-1,395.84 USD',
  );
  expect(faults(entry('Assets:Cash  -3 GBP @@ $4.00', 'Assets:Wallet  $4.00'))).toEqual([]);
});

test('a price is the same whether it is given for one unit or for all', async () => {
  const bought = (terms) => entry(`Assets:Fund  ${terms}`, 'Assets:Cash');
  const findings = async (before, after) => (await check(bought(before), bought(after))).findings;
  expect(await findings('8 VEA @ $1.25', '8 VEA @@ $10.00')).toEqual([]);
  expect(await findings('-8 VEA {1.25 USD}', '-8 VEA {{10 USD}}')).toEqual([]);
  expect(await findings('8 VEA @ $1.25', '8 VEA @@ $1.25')).toMatchObject([{ severity: 'serious' }]);
  expect(await findings('3 VEA @@ $10', '3 VEA @ $3.33')).toMatchObject([{ severity: 'serious' }]);
  expect(JSON.stringify(await findings('8 VEA @@ $10', '5 VEA @@ $10'))).toMatch(/\$1\.25 each.*\$2 each/);
});

test('a decimal comma is learned from the ledger', () => {
  expect(amounts(entry('Expenses:A  12,50 EUR', 'Expenses:B  1.000 EUR', 'Assets:Cash'))[2]).toBe(
    '-1,012.50 EUR',
  );
});

test('a transaction must balance, apart from accounts in round brackets', () => {
  expect(faults(entry('Expenses:Food  $10', 'Assets:Cash  $-9', '(Budget:Food)  $-4'))).toEqual([
    'The payment to Corner Shop on 3 June is out of balance by $1.',
  ]);
  expect(faults(entry('Expenses:Food', 'Assets:Cash'))).toEqual([
    'The transaction “Corner Shop” on 3 June leaves out more than one amount.',
  ]);
});

test('one currency put for another throughout is one finding', async () => {
  const result = await check(fixture.sample, fixture.sample.replaceAll('$', '€'));
  expect(serious(result)).toEqual(['“$” became “€” in 7 places.']);
});

test('reversed signs are found, though the entry still balances', async () => {
  const result = await check(
    entry('Expenses:Food  $10', 'Assets:Cash'),
    entry('Expenses:Food  $-10', 'Assets:Cash'),
  );
  expect(serious(result)).toEqual([expect.stringContaining('changed from $10 to -$10')]);
});

test('a line of spaces within a transaction does not end it', () => {
  expect(amounts(entry('Expenses:A  $1', '', 'Expenses:B  $2', 'Assets:Cash'))).toEqual(['$1', '$2', '-$3']);
});
