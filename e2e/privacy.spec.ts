import {
  auditRows,
  card,
  check,
  choose,
  downloaded,
  drop,
  findings,
  link,
  textBox,
  untilOfflineReady,
} from './support/actions.ts';
import { startHost } from './support/host.ts';
import { expect, test } from './support/test.ts';
import { nextProbeResult, openSubtitleExample, probe, runBeforeSubtitleReader } from './support/workers.ts';

for (const serviceWorkers of ['block', 'allow'] as const) {
  test.describe(serviceWorkers === 'allow' ? 'from the offline copy' : 'straight from the host', () => {
    test.use({ serviceWorkers });

    test('neither the page nor a worker can use eval, WebAssembly or another origin', async ({
      page,
      host,
      faults,
    }) => {
      const elsewhere = await startHost();
      runBeforeSubtitleReader(host, probe('worker', elsewhere.url));
      await page.goto('./');
      if (serviceWorkers === 'allow') await untilOfflineReady(page);

      const [inWorker] = await Promise.all([
        page.evaluate(nextProbeResult('worker')),
        openSubtitleExample(page),
      ]);
      await expect(findings(page)).toBeVisible();
      const [inPage] = await Promise.all([
        page.evaluate(nextProbeResult('page')),
        page.evaluate(`setTimeout(() => {${probe('page', elsewhere.url)}})`),
      ]);
      elsewhere.stop();
      expect({ inWorker, inPage, requests: elsewhere.requests }).toEqual({
        inWorker: { scope: 'DedicatedWorkerGlobalScope', allowed: [] },
        inPage: { scope: 'Window', allowed: [] },
        requests: [],
      });
      expect(faults.splice(0).join()).toMatch(/Content Security Policy/i);
    });
  });
}

test('markup, direction characters and special keys stay text on every screen', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const name = `${markup}\u202egnp.json`;
  const shownName = `${markup}⟦U+202E⟧gnp.json`;
  const content = (value: string) => `{"__proto__": {"polluted": "${value}"}, "constructor": 1}`;
  const expectText = async (text: string) => {
    await expect(page.getByRole('main')).toContainText(text);
    await expect(page.locator('img')).toHaveCount(0);
    expect(await page.getByRole('main').innerText()).not.toContain('\u202e');
  };

  await page.goto('./');
  await drop(card(page, 'Original'), { name, content: content('5') });
  await textBox(page, 'Version 1').fill(content(markup));
  await page.getByText('What you asked for').click();
  await page.getByLabel('Your instruction').fill(name);
  await expectText(shownName);
  await check(page);
  await expectText(markup);
  await link(page, 'My audits').click();
  await expectText(shownName);
  const file = await downloaded(page, () => choose(auditRows(page), 'Save as an audit file'));
  expect(file.name).toMatch(/^[\w =().]+\.intact$/);
  expect(await page.evaluate(() => 'polluted' in {})).toBe(false);
});
