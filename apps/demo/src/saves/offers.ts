import { describeSetup } from '../setup/setup.js';
import { getPreference, setPreference } from '../shell/use-preference.js';
import { replaceGame, type Undo } from './changes.js';
import { NAME_ROLES, type GamesFile, type Names } from './games-file.js';
import { gameOf, isSameGame } from './kept-games.js';

/** One thing in a file: a game, or the names. */
export interface Offer {
  title: string;
  inFile: string;
  /** What taking it would replace at this moment, or null if nothing would be lost. */
  here(): string | null;
  take(): Undo;
}

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export const currentNames = (): Names =>
  Object.fromEntries(NAME_ROLES.map((role) => [role, getPreference(`name:${role}`)]));

function setNames(names: Names): Undo {
  const before = currentNames();
  for (const [role, name] of Object.entries(names)) setPreference(`name:${role}`, name);
  return () => void setNames(before);
}

const list = (names: Names): string => Object.values(names).filter(Boolean).join(', ');

export function offersIn({ games, names }: GamesFile): Offer[] {
  const gameOffers = games.map((game): Offer => ({
    title: describeSetup(game.setup),
    inFile: count(game.rounds, 'round'),
    here() {
      const own = gameOf(game.setup);
      return own?.rounds && !isSameGame(own, game) ? count(own.rounds, 'round') : null;
    },
    take: () => replaceGame(game),
  }));
  const nameOffer: Offer = {
    title: 'Names',
    inFile: list(names),
    here() {
      const own = currentNames();
      const differ = NAME_ROLES.some(
        (role) => own[role] && names[role] && own[role] !== names[role],
      );
      return differ ? list(own) : null;
    },
    take: () => setNames(names),
  };
  return [...gameOffers, nameOffer];
}
