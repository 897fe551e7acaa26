import { classic, defineRules, judge, learningStrategy, lizardSpock, Match } from '@roshambo/core';
import { readMatch } from '@roshambo/core/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeReading } from './describe-reading.js';

const well = defineRules({
  rock: { scissors: 'crushes' },
  paper: { rock: 'covers', well: 'covers' },
  scissors: { paper: 'cuts' },
  well: { rock: 'swallows', scissors: 'swallows' },
});

const mine = (round) => round.moves.player1;
const its = (round) => round.moves.player2;
const outcome = ({ winner }) => ({ player1: 'win', player2: 'loss' })[winner] ?? 'tie';
const newMatch = (options) => new Match({ ...options, player2: { strategy: learningStrategy } });
const tellIn = ({ rules, rounds, allRounds }) =>
  [describeReading({}, readMatch(rules, rounds, allRounds))].flat().join('');

// A player is a function from the game so far to a move.
const looping = (moves) => (state) => moves[state.allRounds.length % moves.length];
const copying = ({ allRounds, rules }) => allRounds.at(-1)?.moves.player2 ?? rules.moves[0];

test.each([
  ['rock', 'you played rock every time'],
  ['rock paper scissors', 'you played rock, paper, scissors, in that order'],
  ['rock rock paper paper scissors scissors', 'you played each move twice, then switched'],
  ['rock rock paper scissors paper', 'you kept repeating rock, rock, paper, scissors, paper', 10],
])('%s, over and over, gets one sentence in match after match', (moves, tell, needed = 3) => {
  const play = looping(moves.split(' '));
  for (let seed = 0; seed < 40; seed++) {
    const match = newMatch({ seed, bestOf: 5 });
    for (let played = 1; played <= 45; played++) {
      match.pick('player1', play(match.getState()));
      if (!match.getState().winner) continue;
      if (played >= needed) expect(tellIn(match.getState())).toBe(`Your tell: ${tell}.`);
      match.rematch();
    }
  }
});

test.each([
  ['r'.repeat(40), 'you played rock every time'],
  [`p${'r'.repeat(40)}`, 'you played rock every time in the last 30 rounds'],
  ['rrrprrrsrr', 'you played rock 8 times out of 10'],
])('an endless game of %s', (letters, tell) => {
  const match = newMatch({ seed: 1 });
  for (const letter of letters) match.pick('player1', classic.moves['rps'.indexOf(letter)]);
  expect(tellIn(match.getState())).toBe(`Your tell: ${tell}.`);
});

function wasExpected(round) {
  const { odds, reason } = round.forecast;
  const others = Object.keys(odds).filter((move) => move !== mine(round));
  return reason.kind !== 'guess' && others.every((move) => odds[move] < odds[mine(round)]);
}

/** Each round but the first, with the one before it. */
const steps = (rounds) => rounds.slice(1).map((round, i) => [rounds[i], round]);
const repeats = ([last, round]) => mine(last) === mine(round);
const loops = (rounds, list) => `${list}, `.repeat(40).includes(rounds.map(mine).join(', '));

/** Whether a count is right, and over half. */
const counted =
  (cases, holds) =>
  (rounds, ...words) => {
    const [count, total, rules] = words.splice(-3);
    const all = cases(rounds, ...words);
    const kept = all.filter((each) => holds(each, words.at(-1), rules));
    return all.length === +total && kept.length === +count && count > total / 2;
  };
const after = (cue) => (rounds, word) => steps(rounds).filter(([last]) => cue(last) === word);
const plays = ([, round], move) => mine(round) === move;
function changes([last, round], change, rules) {
  if (change === 'repeated your move') return repeats([last, round]);
  return judge(rules, mine(round), mine(last)) === (change.includes('beats') ? 'win' : 'lose');
}
const TIMES = String.raw`(\d+) times out of (\d+)`;

/** Every clause that can name what the person did, and what it claims of the rounds. */
const CLAIMS = {
  'you played (\\w+) every time': loops,
  'you played (.+), in that order': loops,
  'you kept repeating (.+)': loops,
  'you played each move twice, then switched': (rounds) =>
    steps(steps(rounds)).every(([first, second]) => repeats(first) !== repeats(second)),
  [`you played (\\w+) ${TIMES}`]: counted((rounds) => rounds.map((each) => [null, each]), plays),
  [`you followed (\\w+) with (\\w+) ${TIMES}`]: counted(after(mine), plays),
  [`you followed its (\\w+) with (\\w+) ${TIMES}`]: counted(after(its), plays),
  [`after a (\\w+), you (\\D+) ${TIMES}`]: counted(after(outcome), changes),
};

function checkTell(state) {
  const text = tellIn(state).toLowerCase();
  const [, clause, last] = /^your tell: (.+?)(?: in the last (\d+) rounds)?\.$/.exec(text) ?? [];
  const hit = state.rounds.findLast(wasExpected);
  if (clause) {
    const rounds = last ? state.allRounds.slice(-last) : state.rounds;
    const isTrue = Object.entries(CLAIMS).some(([pattern, holds]) => {
      const found = new RegExp(`^${pattern}$`).exec(clause);
      return found && holds(rounds, ...found.slice(1), state.rules);
    });
    expect(isTrue, text).toBe(true);
  } else if (hit) expect(text).toMatch(`it saw ${mine(hit)} coming in round ${hit.number}. `);
  else expect(text).toBe('it found no tell.');
}

test.each([
  ['classic', classic],
  ['Lizard Spock', lizardSpock],
  ['custom', well],
])('every sentence is true of the rounds, under %s rules', (_, rules) => {
  const move = fc.constantFrom(...rules.moves);
  const loop = fc.array(move, { minLength: 1, maxLength: 6 }).map(looping);
  const player = fc.oneof(loop, fc.constant(copying));
  // In each round the player keeps to their way, or now and then slips.
  const slips = fc.array(fc.oneof(move, { arbitrary: fc.constant(null), weight: 3 }), {
    maxLength: 50,
    size: 'max',
  });
  const lengths = fc.constantFrom(3, 5, 11, null);
  fc.assert(
    fc.property(fc.nat(), lengths, player, slips, (seed, bestOf, play, slipped) => {
      const match = newMatch({ rules, seed, bestOf });
      for (const slip of slipped) {
        if (match.getState().winner) match.rematch();
        match.pick('player1', slip ?? play(match.getState()));
        checkTell(match.getState());
      }
    }),
    { numRuns: 60 },
  );
});
