import { CHOICES, describeTerms, queryOf, type Setup } from '../../data/setup.js';
import { namesIn, placeholdersOf } from '../../data/use-names.js';
import { openGame } from '../../data/navigation.js';
import { rememberGame } from '../../data/use-route.js';
import { deleteGame } from '../../data/changes.js';
import type { Game } from '../../data/games.js';

/** Something that loses a game, and so is asked about first. */
export interface Removal {
  verb: string;
  /** A sentence on what else is lost. */
  cost?: string;
  /** What to say meanwhile, if it takes a while. */
  doing?: string;
  /** Gives the outcome, to stand before the game's name. */
  run(): string | Promise<string>;
}

export function deletion(remove: () => void): Removal {
  function run(): string {
    remove();
    return 'Deleted';
  }
  return { verb: 'Delete', run };
}

/** One game in "Your games". */
export interface Row {
  id: string;
  title: string;
  /** How an online game stands. */
  tag?: string;
  detail: string;
  playedAt?: string;
  /** Left out for a game that cannot be opened. */
  open?: () => void;
  removal: Removal;
}

/** Keeps a name in another script from turning the score round. */
const isolate = (name: string): string => `\u2068${name}\u2069`;

/** "Best of 3", and the rules unless they are the classic ones. */
export const shortTerms = (terms: Pick<Setup, 'bestOf' | 'rules'>): string =>
  describeTerms(terms).replace(` · ${CHOICES.rules.classic}`, '');

export function localRow(game: Game): Row {
  const { id, setup, state, playedAt } = game;
  const opponent = setup.opponent === 'friend' ? 'Two players' : CHOICES.opponent[setup.opponent];
  const detail = `${opponent} · ${shortTerms(setup)}`;
  const removal = deletion(() => deleteGame(game));
  if (!state) return { id, title: 'Cannot be read', detail, playedAt, removal };

  const [first, second] = namesIn(setup, game).map((name, index) =>
    isolate(name.trim() || `${placeholdersOf(setup)[index]}`),
  );
  const { score, matchesWon, rounds, allRounds } = state;
  const matches = ` · matches ${matchesWon.player1}–${matchesWon.player2}`;
  return {
    id,
    title: `${first} ${score.player1}–${score.player2} ${second}`,
    detail: allRounds.length > rounds.length ? detail + matches : detail,
    playedAt,
    removal,
    open() {
      rememberGame({ setup });
      openGame(queryOf(setup), game);
    },
  };
}

const TIME = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

/** "Today, 14:05" or "3 March, 09:40". Another year is named. */
export function describeDate(playedAt: string, now = new Date()): string {
  const date = new Date(playedAt);
  const yesterday = new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1);
  const nearDays = { [DAY.format(now)]: 'Today', [DAY.format(yesterday)]: 'Yesterday' };
  const day = DAY.format(date);
  return `${nearDays[day] ?? day.replace(` ${now.getFullYear()}`, '')}, ${TIME.format(date)}`;
}
