import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['web/**'], languageOptions: { globals: globals.browser } },
  { files: ['web/load-guard.js'], languageOptions: { globals: { OLDEST_BROWSERS: 'readonly' } } },
  { files: ['web/audio/sound-worklet.js'], languageOptions: { globals: globals.audioWorklet } },
  // These hold functions that Playwright runs in the page.
  {
    files: ['tools/**', 'tests/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, jungle: 'readonly' } },
  },
];
