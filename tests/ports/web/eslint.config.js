import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

// The paths are from the root of the checkout.
export default [
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ['core/**/*.ts'] })),
  {
    files: ['core/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
];
