import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['**/dist', 'test-results', 'tests/released/*/']),
  js.configs.recommended,
  tseslint.configs.strict,
  reactHooks.configs.flat.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/*.test.*', '**/*.test-d.*', '**/*.spec.*', '**/e2e/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{packages,apps}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.*'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: "CallExpression[callee.name='Object']", message: 'Object(x) is any.' },
      ],
    },
  },
  {
    files: ['tests/hosts/{node,next,next-online}/**/*.{js,jsx,cjs}'],
    languageOptions: { globals: { console: 'readonly', require: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    // Arithmetic over arrays of a known length, where a check on every index would bury the maths.
    files: ['packages/core/{src/strategies/learning,bench}/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  // Each of the server's folders knows only those below it.
  ...Object.entries({ http: [], live: ['http'], room: ['http', 'live'] }).map(
    ([folder, above]) => ({
      files: [`packages/online/src/server/${folder}/*.ts`],
      ignores: ['**/*.test.ts'],
      rules: {
        'no-restricted-imports': [
          'error',
          {
            patterns: [
              { regex: `^\\.\\./(${['index', 'game-server', 'options', ...above].join('|')})\\b` },
            ],
          },
        ],
      },
    }),
  ),
  // So does each of the demo's, and no screen knows another. As an example, it uses no
  // `internal` entry.
  ...Object.entries({
    '**/*': [],
    'screens/*/*': ['^\\.\\./(?!\\.\\./(parts|data)/)'],
    'parts/**/*': ['/(app|screens)/'],
    'data/*': ['^\\.\\./', '^(react-dom|@roshambo/ui)', '\\.css$'],
  }).map(([files, banned]) => ({
    files: [`apps/demo/src/${files}.{ts,tsx}`],
    ignores: ['**/*.test.*'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [...banned, '^@roshambo/.*/internal$'].map((regex) => ({ regex })) },
      ],
    },
  })),
  {
    files: ['apps/demo/src/data/*.tsx'],
    ignores: ['**/*.test.*'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXElement', message: 'data/ draws nothing.' },
      ],
    },
  },
  {
    // Storybook depends on the packages, and not the other way round.
    files: ['packages/**/*.stories.tsx'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['**/.storybook/**'] }] },
  },
  {
    // Game logic never touches the DOM.
    files: ['packages/core/src/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator'] },
  },
);
