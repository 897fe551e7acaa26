import fc from 'fast-check';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { typeErrorsIn } from '../../../../../tests/support/type-errors.ts';
import { ALL_SETUPS } from '../../data/setup.js';
import { snippet } from './snippet.js';

const plain = { yourName: '', theirName: ' ', revealDelay: 0, hasKeys: false, isOnline: false };
const full = {
  yourName: `"}} \\`,
  theirName: '</Game>\u2028${x}',
  revealDelay: 900,
  hasKeys: true,
};

test('type-checks for every setup, with and without names', () => {
  const codes = ALL_SETUPS.flatMap((setup) =>
    [false, true].flatMap((isOnline) =>
      [plain, full].map((rest) => snippet({ ...rest, setup, isOnline })),
    ),
  );
  expect(typeErrorsIn(codes)).toEqual([]);
});

test('gives Game the setup and exactly the names typed', () => {
  const name = fc.string({
    unit: fc.oneof(
      fc.constantFrom(...`"'\`\\{}<>\n$`),
      fc.string({ unit: 'binary', maxLength: 1 }),
    ),
  });
  fc.assert(
    fc.property(fc.constantFrom(...ALL_SETUPS), name, name, (setup, first, second) => {
      const compilerOptions = { jsx: 'react-jsx', module: 'commonjs' };
      const { outputText } = ts.transpileModule(
        snippet({ ...full, setup, yourName: first, theirName: second }),
        { compilerOptions },
      );
      const exports = {};
      const modules = {
        jsx: (_, props) => props,
        randomStrategy: 'random',
        learningStrategy: 'learning',
        lizardSpock: 'lizard-spock',
      };
      new Function('exports', 'require', outputText)(exports, () => modules);
      expect(exports.default()).toMatchObject({ revealDelay: 900, hotkeys: { scope: 'page' } });
      expect(exports.default().seat).toBe(
        first.trim() || setup.opponent === 'friend' ? undefined : 'player1',
      );
      const { player1, player2, rules = 'classic', bestOf = 'endless' } = exports.default();
      expect({ opponent: player2.strategy ?? 'friend', bestOf: `${bestOf}`, rules }).toEqual(setup);
      expect([player1?.name ?? '', player2.name ?? '']).toEqual([first.trim(), second.trim()]);
    }),
  );
});
