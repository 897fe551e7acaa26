import { classic, Match } from '@roshambo/core/vanilla';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tallyOf, winnerByRounds } from './score.js';

test('the winner is right however far the tally lags, as it does after an earlier release', () => {
  const anyMove = fc.constantFrom(...classic.moves);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(anyMove, anyMove, fc.boolean()), { size: 'medium' }),
      (rounds) => {
        const match = new Match({ bestOf: 5, player2: { name: 'Grace' } });
        let tally;
        for (const [first, second, isCounted] of rounds) {
          if (match.getState().winner) match.rematch();
          match.pick('player1', first);
          match.pick('player2', second);
          const save = match.toJSON();
          if (isCounted) tally = tallyOf({ save, tally });
          expect(winnerByRounds({ save, tally })).toBe(match.getState().winner);
        }
      },
    ),
  );
});
