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

// A player is a function from the game so far to a move.
const looping = (moves) => (state) => moves[state.rounds.length % moves.length];
function stayShift({ rounds, rules: { moves } }) {
  const last = rounds.at(-1);
  if (!last) return moves[0];
  return outcome(last) === 'loss' ? moves.at(moves.indexOf(mine(last)) - 1) : mine(last);
}
const copying = ({ allRounds, rules }) => allRounds.at(-1)?.moves.player2 ?? rules.moves[0];

function read({ rules, rounds, allRounds }) {
  const reading = readMatch(rules, rounds, allRounds);
  return { ...reading, text: describeReading({}, reading, allRounds.length > rounds.length) };
}

test.each([
  [
    'rock, paper, scissors, rock',
    looping(['rock', 'paper', 'scissors']),
    5,
    /turning the same way, from rock to paper to scissors/,
  ],
  [
    'rock, rock, paper, paper',
    looping(['rock', 'rock', 'paper', 'paper']),
    5,
    /twice before every switch/,
  ],
  [
    'a long cycle',
    looping(['rock', 'rock', 'paper', 'scissors', 'paper']),
    21,
    /the sequence rock, rock, paper, scissors, paper\./,
  ],
  ['always rock', looping(['rock']), 5, /you played rock every time/],
  // These moves may happen to keep to a plainer rule too.
  [
    'win-stay, lose-shift',
    stayShift,
    5,
    /after every (win|loss)|every time|same way|twice before|the sequence/,
  ],
])('%s ends with a sentence that names it', (_, player, bestOf, sentence) => {
  for (let seed = 0; seed < 30; seed++) {
    const match = newMatch({ seed, bestOf });
    while (!match.getState().winner) match.pick('player1', player(match.getState()));
    expect(read(match.getState()).text).toMatch(sentence);
  }
});

function wasExpected(round) {
  const { odds, reason } = round.forecast;
  const others = Object.keys(odds).filter((move) => move !== mine(round));
  return reason.kind !== 'guess' && others.every((move) => odds[move] < odds[mine(round)]);
}

/** Each round but the first, with the one before it. */
const steps = (rounds) => rounds.slice(1).map((round, i) => [rounds[i], round]);
const repeats = ([last, round]) => mine(last) === mine(round);
const loops = (rounds, moves) =>
  rounds.every((round, i) => mine(round) === moves[i % moves.length]);
function always(rounds, result, holds) {
  const after = steps(rounds).filter(([last]) => outcome(last) === result);
  return after.length > 0 && after.every(holds);
}
const stays = ({ rounds }) => always(rounds, 'win', repeats);
const shifts = ({ rounds }) => always(rounds, 'loss', (step) => !repeats(step));

/** Whether `cases` are those that a sentence counts, over the rounds that it says it counts. */
const counted =
  (cases, holds) =>
  (state, ...words) => {
    const [count, total, inThisGame] = words.splice(-3);
    const all = cases(inThisGame ? state.allRounds : state.rounds, ...words);
    const kept = all.filter((each) => holds(each, words.at(-1), state.rules));
    return all.length === +total && kept.length === +count;
  };
const after = (cue) => (rounds, word) => steps(rounds).filter(([last]) => cue(last) === word);
const plays = ([, round], move) => mine(round) === move;
function changes([last, round], change, rules) {
  if (change === 'repeated your move') return repeats([last, round]);
  return judge(rules, mine(round), mine(last)) === (change.includes('beats') ? 'win' : 'lose');
}
const TIMES = String.raw`(\d+) times out of (\d+)( in this game)?`;

/** Every clause that can name what the person did, and what it claims of the rounds. */
const CLAIMS = {
  'you played (\\w+) every time': ({ rounds }, move) => loops(rounds, [move]),
  'you kept turning the same way(?: up to round (\\d+))?, from (.+)': ({ rounds }, until, list) =>
    new Set(list.split(' to ')).size === 3 &&
    loops(
      rounds.filter(({ number }) => !until || number <= until),
      list.split(' to '),
    ),
  'you played a move twice before every switch': ({ rounds }) =>
    steps(rounds).every((step, i) => repeats(step) === (i % 2 === 0)),
  'you kept repeating the sequence (.+)': ({ rounds }, list) =>
    rounds.length >= 2 * list.split(', ').length && loops(rounds, list.split(', ')),
  'you repeated your move after every win': stays,
  'you switched moves after every loss': shifts,
  'you repeated your move after every win, and switched after every loss': (state) =>
    stays(state) && shifts(state),
  [`you played (\\w+) ${TIMES}`]: counted(
    (rounds) => rounds,
    (round, move) => mine(round) === move,
  ),
  [`you followed (\\w+) with (\\w+) ${TIMES}`]: counted(after(mine), plays),
  [`you followed its (\\w+) with (\\w+) ${TIMES}`]: counted(after(its), plays),
  [`after a (\\w+), you (\\D+) ${TIMES}`]: counted(after(outcome), changes),
};

function isTrue(clause, state) {
  return Object.entries(CLAIMS).some(([pattern, holds]) => {
    const found = new RegExp(`^${pattern}$`).exec(clause);
    return found && holds(state, ...found.slice(1));
  });
}

function checkReading(state) {
  const { text, expected } = read(state);
  const hits = state.rounds.filter(wasExpected);
  expect(expected).toEqual(hits);
  const atChance = hits.length / state.rounds.length <= 1 / state.rules.moves.length;
  expect(text.includes('gave nothing away'), text).toBe(atChance);

  const said = text.toLowerCase();
  const [, clause] = /(?:^what gave you away:|could use\. still,) (.+)\.$/.exec(said) ?? [];
  const [, move, number] = /^you played (\w+) in round (\d+), as it expected/.exec(said) ?? [];
  if (clause) expect(isTrue(clause, state), text).toBe(true);
  else if (move) expect(hits.filter((round) => round.number === +number).map(mine)).toEqual([move]);
  else expect(text).toBe('It did no better than chance, so you gave nothing away.');
}

test.each([
  ['classic', classic],
  ['Lizard Spock', lizardSpock],
  ['custom', well],
])('every sentence is true of the rounds, under %s rules', (_, rules) => {
  const move = fc.constantFrom(...rules.moves);
  const player = fc.oneof(
    fc.array(move, { minLength: 1, maxLength: 6 }).map(looping),
    fc.constantFrom(stayShift, copying),
  );
  // In each round the player keeps to their way, or now and then slips.
  const slips = fc.array(fc.option(move, { freq: 2 }), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  });
  const slipsOrNone = fc.oneof(
    slips,
    slips.map((all) => all.map((slip, i) => (i % 4 === 3 ? slip : null))),
  );
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(3, 5, 11, null),
      player,
      slipsOrNone,
      (seed, bestOf, play, slipped) => {
        const match = newMatch({ rules, seed, bestOf });
        for (const slip of slipped) {
          if (match.getState().winner) match.rematch();
          match.pick('player1', slip ?? play(match.getState()));
          checkReading(match.getState());
        }
      },
    ),
    { numRuns: 60 },
  );
});
