import { expectTypeOf, test } from 'vitest';
import { classic, defineRules, judge, lizardSpock, Match } from './index.js';
import { RockPaperScissors, useRockPaperScissors, type ClassicMove } from './index.js';

test('move types follow from the rules', () => {
  new Match({ rules: lizardSpock }).pick('player1', 'spock');
  // @ts-expect-error Spock is not a classic move.
  new Match().pick('player1', 'spock');
  // @ts-expect-error Nor does a move widen the rules.
  judge(classic, 'rock', 'spock');

  const rules = defineRules({ constructor: { b: 'builds' }, b: {} });
  expectTypeOf(rules.moves).toEqualTypeOf<readonly ('constructor' | 'b')[]>();
});

test('the hook takes its move type from what it is given', () => {
  type Five = ClassicMove | 'lizard' | 'spock';
  expectTypeOf(useRockPaperScissors().play).parameter(0).toEqualTypeOf<ClassicMove>();
  expectTypeOf(useRockPaperScissors({ rules: lizardSpock }).play)
    .parameter(0)
    .toEqualTypeOf<Five>();
  const match = new Match({ rules: lizardSpock });
  expectTypeOf(useRockPaperScissors(match).play).parameter(0).toEqualTypeOf<Five>();
  const game = new RockPaperScissors();
  expectTypeOf(useRockPaperScissors(game).play).parameter(0).toEqualTypeOf<ClassicMove>();
});
