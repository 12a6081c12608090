import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { startHost, type Host } from './host.ts';

export { expect };

/**
 * `page.goto('./')` opens the app. Every test also fails on an uncaught error, on a breach of the security
 * policy, and on a request to any other origin.
 */
export const test = base.extend<{ host: Host; faults: string[] }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  faults: [
    async ({ context, host }, use) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(String(error.error().stack ?? error.error())));
      context.on('console', (message) => {
        if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
      });
      context.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(host.url) && !/^(blob|data|file):/.test(url)) faults.push(`Requested ${url}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, 'pixels by which the page is wider than the window').toBeLessThanOrEqual(0);
}
