// What a user does on the result screen.

import { expect, type Page } from '@playwright/test';
import { button, downloaded, findings } from './actions.ts';

export const listed = (page: Page) => findings(page).getByRole('listitem');
export const finding = (page: Page, text: string | RegExp) => listed(page).filter({ hasText: text });
export const documents = (page: Page) => page.getByRole('region', { name: 'The documents side by side' });
export const group = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Show' }).getByRole('button', { name });

export async function chooseFinding(page: Page, text: string | RegExp) {
  await finding(page, text).getByRole('heading').click();
  return finding(page, text);
}

export async function openExample(page: Page, title: string): Promise<void> {
  await page.goto('./');
  await page.getByRole('button', { name: title }).click();
  await expect(listed(page).first()).toBeVisible();
}

/** `choice` is part of its name in the list of reports. */
export async function exported(page: Page, choice: string) {
  await button(page, 'Export report').click();
  return downloaded(page, () => page.getByRole('dialog').getByRole('button', { name: choice }).click());
}

/** What `action` puts on the clipboard. */
export async function copied(page: Page, action: () => Promise<unknown>): Promise<string> {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText('nothing yet'));
  await action();
  await expect.poll(read).not.toBe('nothing yet');
  return read();
}
