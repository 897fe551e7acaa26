import { classic } from '@roshambo/core/vanilla';
import { expect, test } from 'vitest';
import { computerPlayer } from './computers.js';

test("a room's computer learns only the new rounds, and relearns only the last 500", () => {
  let learned = 0;
  const opponent = { observe: () => learned++, choose: () => ({ move: 'rock' }) };
  const choose = computerPlayer([{ name: 'counter', start: () => opponent }]);
  function roundsLearned(id, played) {
    learned = 0;
    choose(id, { opponent: 'counter', save: { rules: classic, rounds: '01'.repeat(played) } });
    return learned;
  }

  expect(roundsLearned('first', 5000)).toBe(500);
  expect(roundsLearned('first', 5001)).toBe(1);
  for (let other = 0; other < 9; other++) roundsLearned(`near-${other}`, 9000);
  expect(roundsLearned('first', 5002)).toBe(1);
  for (let other = 0; other < 30; other++) roundsLearned(`other-${other}`, 5000);
  expect(roundsLearned('first', 5003)).toBe(500);
});
