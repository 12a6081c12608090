import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { auditRows, checkFiles, findings, link, textBox } from './support/actions.ts';
import { sampleOf } from './support/documents.ts';
import { APP_FOLDER } from './support/host.ts';
import { expect, test } from './support/test.ts';

test('the first screen needs under 120 kB of gzipped script', async ({ page, host }) => {
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(textBox(page, 'Original')).toBeVisible();
  const scripts = host.requests.filter((path) => path.endsWith('.js'));
  const sizes = scripts.map(
    (path) => gzipSync(readFileSync(join(APP_FOLDER, 'assets', basename(path)))).length,
  );
  expect(scripts).not.toEqual([]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(120_000);
});

test('the build has no WebAssembly, and carries the licences of what the page and the workers use', () => {
  expect(readdirSync(APP_FOLDER, { recursive: true }).filter((name) => /\.wasm$/.test(name))).toEqual([]);
  const notices = readFileSync(join(APP_FOLDER, 'licences.txt'), 'utf8');
  for (const name of ['svelte', 'comlink', 'papaparse', 'unpdf', 'workbox-precaching']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\\n\\n.*\\w`, 'm'));
  }
});

test('intact.html works alone from a file, with workers, storage and the readers', async ({ page }, info) => {
  const path = info.outputPath('intact.html');
  copyFileSync(join(APP_FOLDER, 'intact.html'), path);
  await page.goto(pathToFileURL(path).href);
  const formats = ['docx', 'xlsx', 'pdf', 'accounting'];
  for (const format of formats) {
    const { original, version, says } = await sampleOf(format);
    await checkFiles(page, original, version);
    await expect(findings(page)).toContainText(says);
    await link(page, 'New check').click();
  }
  expect(page.workers()).not.toEqual([]);

  await page.reload();
  await link(page, 'My audits').click();
  await expect(auditRows(page)).toHaveCount(formats.length);
  await link(page, 'About').click();
  await page.getByText('Licences of the libraries').click();
  await expect(page.getByRole('main')).toContainText(/svelte \d/);
});
