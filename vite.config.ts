import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type InlineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { Licences } from './src/build/licences.ts';
import { manifest } from './src/build/manifest.ts';
import { singleFile } from './src/build/single-file.ts';
import { securityPolicy } from './src/worker/security-policy.ts';

const licences = new Licences();

/** What the hosted app and the single file have in common. */
const common = () =>
  ({
    root: 'src/ui',
    base: './',
    plugins: [svelte({ configFile: false })],
    build: {
      target: 'es2023',
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  }) satisfies InlineConfig;

/** Left out while developing, where the policy would block the styles that Vite injects. */
const finish: Plugin = {
  name: 'intact:finish',
  apply: 'build',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace(
        '<title>',
        `<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}" />\n    $&`,
      ),
  },
  async generateBundle() {
    const notices = licences.text();
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: notices });
    this.emitFile({
      type: 'asset',
      fileName: 'intact.html',
      source: await singleFile({ ...common(), logLevel: 'warn' }, notices),
    });
  },
};

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: '../worker',
  filename: 'service-worker.ts',
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: {
    globPatterns: ['**/*'],
    globIgnores: ['manifest.webmanifest'],
    maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
    rollupFormat: 'iife',
  },
  manifest,
});

export default defineConfig(({ command }) => {
  const { plugins, build, ...rest } = common();
  return {
    ...rest,
    logLevel: command === 'build' ? 'warn' : 'info',
    publicDir: '../../public',
    plugins: [plugins, licences.collector(), finish, offline],
    // As modules, workers can load each reader when it is first needed.
    worker: { format: 'es', plugins: () => [licences.collector()] },
    build: { ...build, outDir: '../../dist/app', emptyOutDir: true, chunkSizeWarningLimit: 2000 },
  };
});
