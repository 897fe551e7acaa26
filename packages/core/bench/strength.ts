import { seededRandom } from '../src/engine/seeded-random.js';
import {
  classic,
  learningStrategy,
  lizardSpock,
  Match,
  type Round,
  type Rules,
} from '@roshambo/core/vanilla';
import {
  evenMatches,
  halfRock,
  insider,
  payoff,
  secondGuesser,
  simpleBots,
  switcher,
  type Bot,
} from './bots.js';
import { atLeast, heading, mean, report } from './report.js';

const MATCHES = 20;
const ROUNDS = 1000;
/** Three standard errors of the mean, for even play. */
const NOISE = Math.round(3 * Math.sqrt((ROUNDS * 2) / 3 / MATCHES));

function playMatches(rules: Rules, makeBot: Bot): (readonly Round[])[] {
  return Array.from({ length: MATCHES }, (_, seed) => {
    const match = new Match({ rules, seed, player2: { strategy: learningStrategy } });
    const bot = makeBot(rules);
    const random = seededRandom(-1 - seed, 0);
    for (let round = 0; round < ROUNDS; round++) {
      const { moves } = match.pick('player1', bot.choose(random).move)!;
      bot.observe(moves.player1, moves.player2);
    }
    return match.getState().rounds;
  });
}

export function benchStrength(): void {
  const table: [Record<string, Bot>, number][] = [
    [simpleBots, 950],
    [{ 'switches among those every 50 rounds': switcher }, 900],
    [{ 'rock half the time': halfRock }, 200],
    [evenMatches, -NOISE],
    [{ 'second-guesses a frequency counter': secondGuesser }, 30],
    [{ 'knows the method': insider }, -50],
  ];
  for (const [title, rules] of Object.entries<Rules>({ classic, lizardSpock })) {
    heading(`Net wins per 1,000 rounds, ${title} (mean of ${MATCHES} matches)`);
    for (const [bots, guard] of table) {
      for (const [name, bot] of Object.entries(bots)) {
        const rounds = playMatches(rules, bot).flat();
        const net = mean(rounds.map(({ moves }) => payoff(rules, moves.player2, moves.player1)));
        report(name, 1000 * net, 0, atLeast(guard));
      }
    }
  }

  const matches = playMatches(classic, evenMatches['uniform random']!);
  heading('Forecasts against a random player, classic, in %');
  for (const length of [30, ROUNDS]) {
    const forecasts = matches.flatMap((rounds) =>
      rounds.slice(0, length).map((round) => round.forecast!),
    );
    report(
      `first ${length} rounds: the favourite's odds`,
      100 * mean(forecasts.map(({ odds }) => Math.max(...Object.values(odds)))),
      1,
    );
    report(
      `first ${length} rounds: says that it is guessing`,
      100 * mean(forecasts.map(({ reason }) => Number(reason.kind === 'guess'))),
      1,
    );
  }
}
