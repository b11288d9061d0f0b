import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbidImports = (files, group) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
});

export default ts.config(
  { ignores: ['dist', 'lib', 'server', 'site'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [
      ts.configs.recommended,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
    ],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // scripts/circles.mjs keeps imports running one way. These are the rules that it cannot see.
  forbidImports('src/memory/**', ['**/seven/**']),
  forbidImports('src/seven/**', ['**/memory/**']),
  forbidImports('src/*/engine/**', ['lit', '**/memory/**', '**/seven/**']),
  forbidImports('src/player/**', [
    '**/memory/**',
    '!**/memory/authoring.js',
    '**/readers/**',
    '**/seven/**',
  ]),
  forbidImports('src/maker/**', [
    '**/player/**',
    '!**/player/index.js',
    // It has the ciphers, which only a lazy part of the maker needs.
    '!**/player/listing.js',
    '**/memory/**',
    '!**/memory/authoring.js',
    '!**/memory/formulas.js',
    '**/readers/*',
    '!**/readers/index.js',
    '!**/readers/archive',
    '**/readers/archive/*',
    '!**/readers/archive/zip.js',
    '**/seven/**',
  ]),
  // The server knows nothing of games.
  forbidImports('src/relay/server/**', [
    '**/client/**',
    '**/deck/**',
    '**/maker/**',
    '**/memory/**',
    '**/player/**',
  ]),
  {
    files: ['src/*/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  { files: ['**/*.mjs', 'test/**'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
);
