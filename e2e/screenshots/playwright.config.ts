import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

// `npm run docs:screenshots` retakes the pictures in docs/images from the app's own examples.
export default defineConfig(tests, {
  testDir: '.',
  testMatch: 'pictures.ts',
  outputDir: '../../test-results',
  use: { viewport: { width: 1280, height: 880 }, contextOptions: { reducedMotion: 'reduce' } },
});
