import { roomQuery } from '../online/game-server.js';
import { forgetRoom, type KeptRoom } from '../online/kept-rooms.js';
import { CHOICES, describeTerms, queryOf } from '../setup/setup.js';
import { namesIn, placeholdersOf } from '../setup/use-names.js';
import { openGame } from '../shell/navigation.js';
import { rememberGame } from '../shell/use-route.js';
import { deleteGame } from './changes.js';
import type { Game } from './games.js';
import { count } from './transfer.js';

/** Something that loses a game, and so is asked about first. */
export interface Removal {
  verb: string;
  /** The verb, once it is done. */
  done: string;
  run(): void;
}

/** One game in "Your games". */
export interface Row {
  id: string;
  title: string;
  detail: string;
  playedAt?: string;
  /** Left out for a game that cannot be read. */
  open?: () => void;
  removal: Removal;
}

/** Keeps a name in another script from turning the score round. */
const isolate = (name: string): string => `\u2068${name}\u2069`;

const termsOf = (terms: Pick<KeptRoom, 'bestOf' | 'rules'>): string =>
  describeTerms(terms).replace(` · ${CHOICES.rules.classic}`, '');

export function localRow(game: Game): Row {
  const { id, setup, state, playedAt } = game;
  const opponent = setup.opponent === 'friend' ? 'Two players' : CHOICES.opponent[setup.opponent];
  const detail = `${opponent} · ${termsOf(setup)}`;
  const removal = { verb: 'Delete', done: 'Deleted', run: () => deleteGame(game) };
  if (!state) return { id, title: 'Cannot be read', detail, playedAt, removal };

  const [first, second] = namesIn(setup, game).map((name, index) =>
    isolate(name.trim() || `${placeholdersOf(setup)[index]}`),
  );
  const { score, matchesWon, rounds, allRounds } = state;
  const tally = ` · matches ${matchesWon.player1}–${matchesWon.player2}`;
  return {
    id,
    title: `${first} ${score.player1}–${score.player2} ${second}`,
    detail: allRounds.length > rounds.length ? detail + tally : detail,
    playedAt,
    removal,
    open() {
      rememberGame({ setup });
      openGame(queryOf(setup), game);
    },
  };
}

export function onlineRow(kept: KeptRoom): Row {
  const { room, friend, rounds, isOver, playedAt } = kept;
  const alone = isOver ? 'Invitation withdrawn' : 'Nobody has joined yet';
  const progress = friend && ` · ${count(rounds, 'round')}${isOver ? ' · over' : ''}`;
  return {
    id: room,
    title: friend ? `You and ${friend}` : alone,
    detail: `Online · ${termsOf(kept)}${progress}`,
    playedAt,
    open: () => openGame(roomQuery(room)),
    removal: { verb: 'Forget', done: 'Forgotten', run: () => forgetRoom(room) },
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
