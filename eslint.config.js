import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each layer of src/, with the layers that it may import. */
const LAYERS = {
  model: [],
  text: ['model'],
  formats: ['model', 'text'],
  compare: ['model', 'text'],
  audit: ['model', 'text', 'formats', 'compare'],
  report: ['model', 'text', 'audit'],
  relay: ['model', 'text', 'formats', 'audit'],
  store: ['model'],
  worker: ['model', 'text', 'formats', 'audit', 'report', 'relay', 'store'],
  ui: ['model', 'store', 'worker'],
  cli: ['model', 'text', 'formats', 'audit', 'report', 'relay', 'store'],
};

function importRule([layer, allowed]) {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `${layer}/ may import only: ${allowed.join(', ') || 'nothing'}.`,
    },
  ];
  if (layer !== 'cli') patterns.push({ regex: '^node:', message: "Only cli/ may use Node's own modules." });
  return {
    files: [`src/${layer}/**`],
    ignores: ['**/*.test.ts', '**/testing/**'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

/** The same input must give the same result in any locale and time zone, and at any speed. */
const REPEATABLE = {
  files: ['src/{text,formats,compare,audit}/**'],
  ignores: ['**/*.test.ts', '**/testing/**'],
  rules: {
    'no-restricted-globals': ['error', 'Intl', 'performance', 'fetch', 'window', 'document'],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random' },
      { object: 'Date', property: 'now' },
      { object: 'Date', property: 'parse' },
      ...['localeCompare', 'toLocaleString', 'toLocaleLowerCase', 'toLocaleUpperCase'].map((property) => ({
        property,
      })),
    ],
  },
};

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      // With noUncheckedIndexedAccess, `!` marks an index that the surrounding loop has checked.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  Object.entries(LAYERS).map(importRule),
  REPEATABLE,
);
