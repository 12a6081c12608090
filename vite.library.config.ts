import { defineConfig } from 'vite';

// Dependencies are bundled, so that the package installs nothing and runs unchanged in a worker.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist/lib',
    target: 'es2023',
    minify: false,
    lib: { entry: { index: 'src/index.ts', cli: 'src/cli/main.ts' }, formats: ['es'] },
    rolldownOptions: { external: [/^node:/], output: { chunkFileNames: 'chunks/[name]-[hash].js' } },
  },
});
