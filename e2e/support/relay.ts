// What a user does in "Test my AI", with the stand-in in the place of their AI.

import { expect, type Page } from '@playwright/test';
import { PRICES, replyTo } from '../../src/relay/testing/stand-in.mjs';
import { button, drop, link, textBox, verdict } from './actions.ts';

export const replyBox = (page: Page) => textBox(page, 'The AI’s reply');
export const promptOf = (page: Page) => textBox(page, 'Prompt').inputValue();

export const rowsOf = (page: Page, table: string) =>
  page.getByRole('table', { name: table }).locator('tbody tr');

export async function setUp(page: Page, content = PRICES): Promise<void> {
  await page.goto('./');
  await link(page, 'Test my AI').click();
  await drop(textBox(page, 'Your document'), { name: 'prices.csv', content });
  await expect(page.getByRole('checkbox', { name: 'Sort the rows' })).toBeChecked();
}

export async function start(page: Page, name: string, roundTrips: number): Promise<void> {
  await textBox(page, 'Which AI, or which setting?').fill(name);
  await page.getByRole('spinbutton', { name: 'Round trips' }).fill(String(roundTrips));
  await button(page, 'Start the test').click();
  await expect(verdict(page)).toHaveText(`Round trip 1 of ${roundTrips}: make the edit`);
}

export async function submit(page: Page, reply: string): Promise<void> {
  await replyBox(page).fill(reply);
  await replyBox(page).press('Control+Enter');
}

/** Has the stand-in answer so many prompts. With a seed, it makes mistakes. */
export async function carry(page: Page, prompts: number, faultSeed?: number): Promise<void> {
  for (let carried = 0; carried < prompts; carried++) {
    const prompt = await promptOf(page);
    const step = await verdict(page).innerText();
    await submit(page, replyTo(prompt, faultSeed));
    await expect(verdict(page)).not.toHaveText(step);
  }
}
