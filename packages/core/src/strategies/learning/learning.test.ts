import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match } from '../../engine/match.js';
import { classic, judge, lizardSpock } from '../../rules.js';
import { seededRandom } from '../../engine/seeded-random.js';
import { anyRules, balanced, moveAt } from '../../testing/helpers.js';
import { randomMove } from '../random.js';
import { learningStrategy } from './learning.js';

const learner = (options?) =>
  new Match({ seed: 1, player2: { strategy: learningStrategy }, ...options });

function play(match, length, pickFor) {
  for (let i = 0; i < length; i++) {
    if (match.getState().winner) match.rematch();
    match.pick('player1', pickFor(i, match.getState().allRounds.at(-1)));
  }
  return match.getState().allRounds;
}

/** A game against someone with a habit of some kind, which they keep three times in four. */
const anyGame = fc
  .record({
    rules: fc.oneof(fc.constantFrom(classic, lizardSpock), anyRules),
    bestOf: fc.constantFrom(null, 3),
    seed: fc.nat(),
    length: fc.integer({ min: 0, max: 60 }),
    style: fc.nat(3),
  })
  .map(({ length, style, ...options }) => () => {
    const { rules, seed } = options;
    const random = seededRandom(seed, -1);
    const match = learner(options);
    play(match, length, (i, last) => {
      if (!last || random() < 0.25) return randomMove(rules, random);
      const { player1, player2 } = last.moves;
      const shifted = moveAt(rules, rules.moves.indexOf(player1) + 1);
      return [
        rules.moves[0],
        moveAt(rules, i),
        player2,
        last.winner === 'player1' ? player1 : shifted,
      ][style];
    });
    return match;
  });

describe('play', () => {
  test.each([classic, lizardSpock, balanced(101)])(
    'beats a cycle, with $moves.length moves',
    (rules) => {
      const rounds = play(learner({ rules }), 80, (i) => moveAt(rules, i % 3));
      expect(rounds.slice(-20).map((round) => round.winner)).toEqual(Array(20).fill('player2'));
    },
  );

  test('acts on the odds that it shows', () => {
    const rounds = play(learner({ rules: lizardSpock }), 60, (i) => moveAt(lizardSpock, i));
    const answers = rounds
      .slice(10)
      .flatMap(({ moves, forecast }) =>
        lizardSpock.moves
          .filter((move) => forecast.odds[move] > 0.7)
          .map((move) => judge(lizardSpock, moves.player2, move)),
      );
    expect(answers.length).toBeGreaterThan(30);
    expect(new Set(answers)).toEqual(new Set(['win']));
  });

  test.each(['1101', '0200'])('does not always lose a best of 5 to the opening %s', (opening) => {
    const winners = Array.from({ length: 300 }, (_, seed) => {
      const match = learner({ seed, bestOf: 5 });
      for (let i = 0; !match.getState().winner; i++)
        match.pick('player1', moveAt(classic, +opening[i % 4]));
      return match.getState().winner;
    });
    expect(winners.filter((winner) => winner === 'player1').length).toBeLessThan(210);
  });

  test('never sees the pick that it answers', () => {
    fc.assert(
      fc.property(anyGame, fc.nat(), (replay, offset) => {
        const answers = [0, 1].map((i) => {
          const match = replay();
          match.rematch();
          const { moves, forecast } = match.pick(
            'player1',
            moveAt(match.getState().rules, offset + i),
          );
          return [moves.player2, forecast];
        });
        expect(answers[0]).toEqual(answers[1]);
      }),
    );
  });

  test('is not changed by choosing', () => {
    const [asked, left] = [0, 1].map(() => learningStrategy.start(classic));
    for (let i = 0; i < 30; i++) {
      asked.choose(Math.random);
      for (const opponent of [asked, left])
        opponent.observe(moveAt(classic, i * i), moveAt(classic, i));
    }
    expect(asked.choose(() => 0.5)).toEqual(left.choose(() => 0.5));
  });

  test('learns across rematches, and forgets on reset', () => {
    const match = learner({ bestOf: 1 });
    const first = play(match, 10, () => 'rock');
    expect(first.at(-1).forecast.reason).toEqual({
      kind: 'favourite',
      move: 'rock',
      count: 9,
      total: 9,
    });
    match.reset();
    expect(play(match, 10, () => 'rock')).toEqual(first);
  });
});

describe('forecasts', () => {
  /** Counts a habit again from the rounds alone, and lists the moves that would keep it now. */
  function recount(rules, past, habit) {
    const hasCue = (last) =>
      ({
        favourite: true,
        'after-move': last?.player1 === habit.previous,
        'after-computer-move': last?.player2 === habit.previous,
        'after-outcome': last && judge(rules, last.player1, last.player2) === habit.outcome,
      })[habit.kind];
    const keeps = (move, last) =>
      habit.kind === 'after-outcome'
        ? judge(rules, move, last.player1) ===
          { repeat: 'tie', up: 'win', down: 'lose' }[habit.change]
        : move === habit.move;
    const cued = past
      .map((now, i) => [now.player1, past[i - 1]])
      .filter(([, last]) => hasCue(last));
    return {
      total: cued.length,
      count: cued.filter(([move, last]) => keeps(move, last)).length,
      pointsTo: hasCue(past.at(-1)) && rules.moves.filter((move) => keeps(move, past.at(-1))),
    };
  }

  test('have odds that sum to 1, and a habit that is true and points to the favourite', () => {
    const kinds = new Set();
    fc.assert(
      fc.property(anyGame, (replay) => {
        const { rules, allRounds } = replay().getState();
        allRounds.forEach(({ forecast: { odds, reason } }, at) => {
          const chances = Object.values(odds);
          expect(Object.keys(odds)).toEqual(rules.moves);
          expect(Math.min(...chances)).toBeGreaterThan(0);
          expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
          kinds.add(reason.kind);
          if (reason.kind === 'guess' || reason.kind === 'pattern') return;
          const past = allRounds.slice(0, at).map((round) => round.moves);
          expect(recount(rules, past, reason)).toEqual({
            total: reason.total,
            count: reason.count,
            pointsTo: [reason.move],
          });
          expect(odds[reason.move]).toBe(Math.max(...chances));
          expect(reason.count / reason.total).toBeGreaterThan(1 / chances.length);
        });
      }),
    );
    expect(kinds.size).toBe(6);
  });

  /** Makes a hunch of the same kind again from the rounds alone. */
  function recall(rules, past, hunch) {
    const theirs = past.map((moves) => moves.player1);
    const [beforeLast, last] = theirs.slice(-2);
    const { kind, move } = hunch;
    const counted = (cases) => ({ count: cases.filter(Boolean).length, total: cases.length });
    if (kind === 'repeat') return beforeLast === last && { kind, move: last };
    if (kind === 'turn') {
      const third = rules.moves.filter((each) => each !== beforeLast && each !== last);
      return third.length === 1 && { kind, from: beforeLast, to: last, move: third[0] };
    }
    if (kind === 'counter') {
      const [previous, again] = past.slice(-2).map((moves) => moves.player2);
      const beats = previous === again && judge(rules, move, previous) === 'win';
      return beats && { kind, previous, move };
    }
    if (kind === 'run') {
      const before = (at) => theirs.slice(Math.max(0, at - hunch.run.length), at);
      const run = before(theirs.length);
      const followers = theirs.filter((_, at) => before(at).join() === run.join());
      return { kind, run, move, ...counted(followers.map((each) => each === move)) };
    }
    const changeOf = (from, to) =>
      from === to ? 'repeat' : { win: 'up', lose: 'down' }[judge(rules, to, from)];
    const outcomeAt = (at) => judge(rules, past.at(at).player1, past.at(at).player2);
    const outcome = hunch.outcome && outcomeAt(-1);
    const change = changeOf(theirs.at(-1), move);
    const cases = theirs
      .slice(1)
      .flatMap((next, at) =>
        !outcome || outcomeAt(at) === outcome ? changeOf(theirs[at], next) === change : [],
      );
    return { kind, change, outcome, move, ...counted(cases) };
  }

  test.each([
    ['classic', classic, ['change', 'counter', 'repeat', 'run', 'turn']],
    ['Lizard Spock', lizardSpock, ['change', 'run']],
    ['seven moves', balanced(7), ['change', 'run']],
  ])('have hunches that are true of the rounds: %s', (_, rules, expectedKinds) => {
    const kinds = new Set();
    const anyPicks = fc.array(fc.nat(2), { minLength: 4, maxLength: 30 });
    fc.assert(
      fc.property(fc.nat(), anyPicks, (seed, picks) => {
        const rounds = play(learner({ rules, seed }), picks.length, (i) => moveAt(rules, picks[i]));
        rounds.forEach(({ forecast: { odds, reason } }, at) => {
          const { hunch } = reason;
          if (!hunch) return;
          kinds.add(hunch.kind);
          const past = rounds.slice(0, at).map((round) => round.moves);
          expect(recall(rules, past, hunch)).toEqual(hunch);
          expect(odds[hunch.move]).toBe(Math.max(...Object.values(odds)));
          if (hunch.total)
            expect(hunch.count / hunch.total).toBeGreaterThan(1 / rules.moves.length);
        });
      }),
      { numRuns: 300, seed: 1 },
    );
    expect([...kinds].sort()).toEqual(expectedKinds);
  });

  test('say "guess" whenever the odds are near even', () => {
    fc.assert(
      fc.property(anyGame, (replay) => {
        const { rules, allRounds } = replay().getState();
        for (const { odds, reason } of allRounds.map((round) => round.forecast)) {
          const edge = Math.max(...Object.values(odds)) - 1 / rules.moves.length;
          if (edge < 0.099) expect(reason).toEqual({ kind: 'guess' });
          else if (edge > 0.25) expect(reason.kind).not.toBe('guess');
        }
      }),
    );
  });

  test('say "pattern" when they are sure but no simple habit shows it', () => {
    // Each pair of moves comes once in this loop, so no one move says what follows.
    const loop = [0, 0, 1, 0, 2, 1, 1, 2, 2];
    const last = play(learner(), 300, (i) => moveAt(classic, loop[i % 9])).slice(-9);
    const sure = last.filter(({ forecast, moves }) => forecast.odds[moves.player1] > 0.9);
    expect(sure.map((round) => round.forecast.reason.kind)).toContain('pattern');
  });

  test('claim nothing against a random player', () => {
    const random = seededRandom(2, 0);
    const rounds = play(learner(), 1000, () => randomMove(classic, random));
    expect(rounds.filter((round) => round.forecast.reason.kind === 'guess').length).toBeGreaterThan(
      900,
    );
  });
});
