import { button, card, check, drop, enter, link, textBox } from './support/actions.ts';
import { LATER_PAYMENT, TERMS } from './support/documents.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const LOOKS = [
  { colorScheme: 'light', viewport: { width: 1280, height: 900 } },
  { colorScheme: 'dark', viewport: { width: 360, height: 740 } },
] as const;

for (const look of LOOKS) {
  test.describe(`${look.colorScheme}, ${look.viewport.width} pixels wide`, () => {
    test.use(look);

    test('no screen has an axe violation or scrolls sideways', async ({ page }) => {
      await page.goto('./');
      await enter(page, TERMS, LATER_PAYMENT, '', '');
      await drop(card(page, 'Version 2'), { name: `${'long'.repeat(30)}.txt`, content: '' });
      await card(page, 'Version 2').getByText('What you asked for').click();
      await expect(page.getByRole('alert')).toContainText('is empty');
      await expectAccessible(page);

      await check(page);
      const screens = { 'My audits': 'Space used', Formats: 'Try a sample', About: 'Hand it to a colleague' };
      for (const [name, text] of Object.entries(screens)) {
        await link(page, name).click();
        if (name === 'Formats') await page.getByRole('searchbox').fill('word');
        await expect(page.getByText(text).first()).toBeVisible();
        await expectAccessible(page);
      }
    });
  });
}

test('menus and dialogs work by keyboard, and hand the focus back', async ({ page }) => {
  await page.goto('./');
  await textBox(page, 'Original').focus();
  const menu = button(card(page, 'Original'), 'More options');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(menu).toBeFocused();

  await button(page, 'Add another version').press('Enter');
  await expect(textBox(page, 'Version 2')).toBeFocused();
  await link(page, 'My audits').press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});
