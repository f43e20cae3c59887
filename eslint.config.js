import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';
import { NO_ENGLISH } from './tools/no-english.js';

const PURE = ['src/engine/sim/**', 'src/engine/replay/**', 'src/entities/**', 'src/headless.ts'];
const PURE_LIBRARIES = ['varint', 'valibot', 'fflate', '@scure/base', 'jsonc-parser'];
/** The parts of Math that every JavaScript engine computes to the same bit. */
const EXACT_MATH = 'abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|PI|SQRT2|SQRT1_2';

const folders = (names, message) => ({ regex: `(^|/)(${names.join('|')})/`, message });
const barrels = {
  regex: '^@babylonjs/(core|gui)$',
  message: 'Import the one module: a barrel costs 1.3 MB.',
};
const outward = folders(['ui'], 'Imports go one way: engine ← entities ← ui.');
const intoGames = folders(['entities', 'ui', 'assets(?!/text/en/problems)'], 'The engine knows no game.');
const impure = [
  folders(['render', 'host', 'cli', 'art', 'sounds'], 'Pure code imports only pure code.'),
  { regex: `^(?!\\.|(${PURE_LIBRARIES.join('|')})$)`, message: 'Pure code imports only pure libraries.' },
];
const otherGames = (...names) => folders(names, 'Modes share only `balls`, and Breakthrough holds a climb.');
const pastIndex = {
  regex: '(^|/)(climb|balls)/(?!(bot/)?index\\.ts$|rules/v\\d+/)',
  message: 'Breakthrough imports only the index.ts and the released rules of the parts that it builds on.',
};

const forbidImports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['dist', 'lib', 'test-results', 'tools/bench/rivals']),
  js.configs.recommended,
  { files: ['test/**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['{src,assets,tools}/**/*.ts', '*.config.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },

  forbidImports(['src/**'], barrels),
  forbidImports(['src/engine/**'], barrels, intoGames),
  forbidImports(['src/engine/sim/**', 'src/engine/replay/**'], intoGames, ...impure),
  forbidImports(['src/entities/**', 'src/headless.ts'], outward, ...impure),
  forbidImports(['src/entities/climb/**'], outward, ...impure, otherGames('balls', 'bricks', 'breakthrough')),
  forbidImports(['src/entities/balls/**'], outward, ...impure, otherGames('climb', 'bricks', 'breakthrough')),
  forbidImports(['src/entities/bricks/**'], outward, ...impure, otherGames('climb', 'breakthrough')),
  forbidImports(['src/entities/breakthrough/**'], outward, ...impure, otherGames('bricks'), pastIndex),

  {
    files: ['src/main.ts', 'src/ui/**'],
    // The debug overlay is for developers.
    ignores: ['src/ui/debug/**'],
    rules: { 'no-restricted-syntax': ['error', NO_ENGLISH] },
  },

  {
    files: PURE,
    rules: {
      // No host globals are declared, so this rejects the DOM, timers and Node alike.
      'no-undef': 'error',
      'no-restricted-globals': ['error', 'Date', 'Intl', 'globalThis'],
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[object.name='Math']:not([property.name=/^(${EXACT_MATH})$/])`,
          message: 'Its result differs between JavaScript engines or between runs.',
        },
        { selector: "[operator='**'], [operator='**=']", message: 'Powers differ between engines.' },
        { selector: 'ImportExpression', message: 'Pure code loads nothing at run time.' },
      ],
    },
  },
);
