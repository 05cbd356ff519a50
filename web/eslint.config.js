// `make lint` runs this from the project's root, so that it covers the tests and benchmarks too.
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: 2, 'no-var': 2, 'prefer-const': 2, 'max-len': [2, 100] },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
];
