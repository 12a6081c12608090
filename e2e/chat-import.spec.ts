import { strToU8, zipSync } from 'fflate';
import { chatGpt } from '../src/audit/chat-export/testing/exports.ts';
import { button, card, check, drop, readStore, textBox, upload, verdict } from './support/actions.ts';
import { HIGHER_INTEREST, LATER_PAYMENT, TERMS } from './support/documents.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const { user, assistant, conversation } = chatGpt;

const CONVERSATIONS = [
  conversation('Holiday plans', [user('Where is it warm in May?'), assistant('Try the south of Spain.')]),
  conversation('Payment terms', [
    user(`Please polish these terms:\n\n${TERMS}`),
    assistant(LATER_PAYMENT),
    user('What is a base rate?'),
    assistant('It is the rate that a central bank sets.'),
    user('Make them firmer'),
    assistant(HIGHER_INTEREST),
  ]),
];

const EXPORT = {
  name: 'export.zip',
  content: zipSync({
    'conversations.json': strToU8(JSON.stringify(CONVERSATIONS)),
    'user.json': strToU8('{}'),
  }),
};

test('a conversation is picked from an export, and only its chosen texts are stored', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Import a chat export').click();
  await upload(button(page, 'Choose the export'), { name: 'notes.json', content: '[{"price": 3}]' });
  await expect(page.getByRole('alert')).toContainText('“notes.json” is not a ChatGPT or Claude export');

  await page.keyboard.press('Escape');
  await drop(card(page, 'Original'), EXPORT);
  await page.getByRole('searchbox').fill('payment');
  await page.getByRole('button', { name: 'Payment terms' }).click();
  await expect(page.getByRole('combobox')).toHaveCount(4);
  await expectAccessible(page);
  await button(page, 'Use the original and 2 versions').click();

  await expect(textBox(page, 'Original')).toHaveValue(TERMS);
  await expect(card(page, 'Version 2')).toContainText('Make them firmer');
  await check(page);
  await expect(verdict(page)).toContainText('2 serious changes');
  const stored = (await page.evaluate(readStore, 'files')).map(({ content }) => content);
  expect(stored.sort()).toEqual([TERMS, LATER_PAYMENT, HIGHER_INTEREST].sort());
});
