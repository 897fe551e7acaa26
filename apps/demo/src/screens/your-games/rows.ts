import { deleteGames, type Game } from '../../data/games.js';
import { describeScore, replay } from '../../data/replay.js';
import { CHOICES, describeTerms, type Setup } from '../../data/setup.js';
import { showGame } from '../../data/use-route.js';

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
  /** A local game's key, or an online game's room. */
  key: string;
  title: string;
  /** How an online game stands, or that a local one is not saved. */
  tag?: string;
  /** Whether a friend has picked or wants a rematch, and waits for this player. */
  isAwaited?: boolean;
  detail: string;
  playedAt?: string;
  /** Left out for a game that cannot be opened. */
  open?: () => void;
  removal: Removal;
}

/** "Best of 3", and the rules unless they are the classic ones. */
export const shortTerms = (terms: Pick<Setup, 'bestOf' | 'rules'>): string =>
  describeTerms(terms).replace(` · ${CHOICES.rules.classic}`, '');

export function localRow(game: Game): Row {
  const { key, setup, playedAt } = game;
  const opponent = setup.opponent === 'friend' ? 'Two players' : CHOICES.opponent[setup.opponent];
  const detail = `${opponent} · ${shortTerms(setup)}`;
  const removal = deletion(() => deleteGames([game]));
  const row = { key, tag: game.unsaved ? 'Not saved' : '', detail, playedAt, removal };
  const state = replay(game)?.getState();
  if (!state) return { ...row, title: 'Cannot be read' };

  const { matchesWon, rounds, allRounds } = state;
  const matches = ` · matches ${matchesWon.player1}–${matchesWon.player2}`;
  return {
    ...row,
    title: describeScore(game, state),
    detail: allRounds.length > rounds.length ? detail + matches : detail,
    open: () => showGame(game),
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
