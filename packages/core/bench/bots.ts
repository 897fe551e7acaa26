import { judge, learningStrategy, randomStrategy } from '@roshambo/core/vanilla';
import type { Opponent, Rules } from '@roshambo/core/vanilla';

/** Makes a fresh player for one match. */
export type Bot = (rules: Rules) => Opponent;

interface Past {
  own: string[];
  other: string[];
}

type Rule = (rules: Rules, past: Past, random: () => number) => string;

/** A bot from a function of the past. */
const bot =
  (rule: Rule): Bot =>
  (rules) => {
    const past: Past = { own: [], other: [] };
    return {
      choose: (random) => ({ move: rule(rules, past, random) }),
      observe(own, other) {
        past.own.push(own);
        past.other.push(other);
      },
    };
  };

const anyMove: Rule = ({ moves }, _, random) => moves[Math.floor(random() * moves.length)]!;
const beater = (rules: Rules, move: string): string =>
  rules.moves.find((other) => judge(rules, other, move) === 'win')!;
const after = ({ moves }: Rules, move: string): string =>
  moves[(moves.indexOf(move) + 1) % moves.length]!;

export const payoff = (rules: Rules, move: string, other: string): number =>
  ({ win: 1, tie: 0, lose: -1 })[judge(rules, move, other)];

/** The move that does best against these samples of the other side's play. */
function bestReply(rules: Rules, samples: string[]): string {
  const values = rules.moves.map((move) =>
    samples.reduce((sum, other) => sum + payoff(rules, move, other), 0),
  );
  return rules.moves[values.indexOf(Math.max(...values))]!;
}

const SIMPLE_RULES: Record<string, Rule> = {
  constant: () => 'rock',
  cycle: (rules, { own }) => after(rules, own.at(-1) ?? 'rock'),
  copy: (_, { other }) => other.at(-1) ?? 'rock',
  'beat the last move': (rules, { other }) => beater(rules, other.at(-1) ?? 'rock'),
  'win-stay, lose-shift': (rules, { own, other }) => {
    const last = own.at(-1) ?? 'rock';
    return judge(rules, last, other.at(-1) ?? 'rock') === 'win' ? last : after(rules, last);
  },
};

export const simpleBots: Record<string, Bot> = Object.fromEntries(
  Object.entries(SIMPLE_RULES).map(([name, rule]) => [name, bot(rule)]),
);

export const switcher = bot((rules, past, random) => {
  const all = Object.values(SIMPLE_RULES);
  return all[Math.floor(past.own.length / 50) % all.length]!(rules, past, random);
});

/** Rock half the time, and otherwise any of the other moves. */
export const halfRock = bot((rules, past, random) =>
  random() < 0.5 ? 'rock' : anyMove({ ...rules, moves: rules.moves.slice(1) }, past, random),
);

/** Whatever followed the last `order` moves before. */
const followers = (moves: string[], order: number): string[] =>
  moves.filter((_, at) => at >= order && matchLength(moves, at, order) === order);

/** Replies to whatever followed the other side's last `order` moves before. */
const markov = (order: number): Bot =>
  bot((rules, past, random) => {
    const samples = followers(past.other, order);
    return samples.length ? bestReply(rules, samples) : anyMove(rules, past, random);
  });

/** In one round out of four, beats what a counter of its own runs of three would play. Else random. */
export const secondGuesser = bot((rules, past, random) =>
  random() < 0.25
    ? beater(rules, bestReply(rules, followers(past.own, 3)))
    : anyMove(rules, past, random),
);

/** For how many moves, up to `limit`, the play before `at` equals the latest play. */
function matchLength(moves: string[], at: number, limit: number): number {
  let length = 0;
  while (length < Math.min(at, limit) && moves[at - 1 - length] === moves.at(-1 - length)) length++;
  return length;
}

/** Replies to what followed the longest, and then latest, repeat of both sides' recent play. */
const historyMatcher = bot((rules, past, random) => {
  const { own, other } = past;
  const lengths = other.map((_, at) => matchLength(own, at, matchLength(other, at, 20)));
  const longest = Math.max(0, ...lengths);
  return longest
    ? beater(rules, other[lengths.lastIndexOf(longest)]!)
    : anyMove(rules, past, random);
});

export const evenMatches: Record<string, Bot> = {
  'uniform random': randomStrategy.start,
  frequency: markov(0),
  'Markov, order 1': markov(1),
  'Markov, order 2': markov(2),
  'history matching': historyMatcher,
};

/** Runs its own copy of the learning opponent, reads off its chances, and plays the best reply. */
export const insider: Bot = (rules) => {
  const twin = learningStrategy.start(rules);
  const draws = Array.from({ length: 50 }, (_, index) => (index + 0.5) / 50);
  return {
    choose: () => ({
      move: bestReply(
        rules,
        draws.map((draw) => twin.choose(() => draw).move),
      ),
    }),
    observe: (own, other) => twin.observe(other, own),
  };
};
