import { classic, defineRules, judge, learningStrategy, lizardSpock, Match } from '@roshambo/core';
import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { MatchReading, RoundForecast } from '../../index.js';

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
const textOf = (element) => renderToStaticMarkup(element).replace(/<.*?>/g, '');
const tellIn = (game) =>
  textOf(<MatchReading game={game} compact />).replace(/ It \w+ (on|that)\.$/, '');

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
      const span = Math.min(30, played);
      const lately = span === match.getState().rounds.length ? '' : ` in the last ${span} rounds`;
      if (played >= needed) expect(tellIn(match.getState())).toBe(`Your tell: ${tell}${lately}.`);
      match.rematch();
    }
  }
});

test.each([
  ['r'.repeat(30), 'you played rock every time'],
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
  const [, order] = change.split('kept to the order ');
  if (order) return loops([last, round], order);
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

function checkScreen(game) {
  const rounds = game.allRounds.slice(-30);
  const card = renderToStaticMarkup(<MatchReading game={game} />);
  const strip = [
    ...card.matchAll(/Round (\d+): it (guessed|expected \w+), and you played (\w+)/gi),
  ];
  expect(strip.map(([, number, , move]) => [+number, move.toLowerCase()])).toEqual(
    rounds.map((round) => [round.number, mine(round)]),
  );
  if (!rounds.length) return;
  const calls = strip.filter(([, , call]) => call !== 'guessed').length;
  const count = calls
    ? `It was right ${rounds.filter(wasExpected).length} times? out of ${calls}, not counting guesses.`
    : 'It has only guessed.';
  expect(card).toMatch(new RegExp(count));

  const last = rounds.at(-1);
  const line = textOf(<MatchReading game={game} compact />);
  const [, clause, span, ending] =
    /^Your tell: (.+?)(?: in the last (\d+) rounds)?\. (.+)$/.exec(line) ?? [];
  if (clause) {
    const isTrue = Object.entries(CLAIMS).some(([pattern, holds]) => {
      const found = new RegExp(`^${pattern}$`).exec(clause.toLowerCase());
      return found && holds(rounds, ...found.slice(1), game.rules);
    });
    expect([isTrue, Number(span ?? game.rounds.length)], line).toEqual([true, rounds.length]);
    expect(ending).toBe(wasExpected(last) ? 'It caught on.' : 'It missed that.');
  } else expect(line).toMatch(new RegExp(`^${count}$`));

  const call = textOf(<RoundForecast game={game} compact />);
  const isRight = game.rounds.length > 0 && wasExpected(last);
  expect([call.endsWith('was right.'), call.endsWith('but bluffed.')]).toEqual([
    isRight && last.winner === 'player2',
    isRight && last.winner !== 'player2',
  ]);
}

test.each([
  ['classic', classic],
  ['Lizard Spock', lizardSpock],
  ['custom', well],
])('every sentence is true of the strip’s rounds, under %s rules', (_, rules) => {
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
        else match.pick('player1', slip ?? play(match.getState()));
        checkScreen(match.getState());
      }
    }),
    { numRuns: 60 },
  );
});
