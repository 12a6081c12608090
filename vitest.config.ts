import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    // Loading the engine once a worker, not once a file, is most of the run's time.
    isolate: false,
    testTimeout: 120_000,
    passWithNoTests: false,
  },
});
