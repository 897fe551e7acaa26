import { Match, strategyOf } from '../engine/match.js';
import type { GameSource } from '../engine/source.js';
import { RoshamboError } from '../error.js';
import { classic, sameRules } from '../rules.js';
import { storedGame, type StoredGame } from '../storage/stored-game.js';
import type { GameOptions } from './options.js';
import { Presenter } from './presenter.js';
import { warnIfGameIsLost } from './use-kept-game.js';

/** The game that the hook's options describe. */
export interface DescribedGame<M extends string> {
  /** The options that it was made from. */
  options: GameOptions<M>;
  presenter: Presenter<M>;
  /** Takes in the options that may change in mid-game. */
  update(options: GameOptions<M>): void;
}

/** Whether one game can serve both sets of options. */
export function isSameGame<M extends string>(a: GameOptions<M>, b: GameOptions<M>): boolean {
  if (a.source !== b.source || a.storageKey !== b.storageKey) return false;
  return (
    !!a.source ||
    (sameRules(a.rules ?? classic, b.rules ?? classic) &&
      strategyOf(a)?.name === strategyOf(b)?.name)
  );
}

/**
 * Makes the game, and writes nothing to storage, since React may call this and drop the result.
 * A stored game shows at once if `canRead`, and otherwise once React has subscribed.
 */
export function describeGame<M extends string>(
  options: GameOptions<M>,
  canRead: boolean,
  previous?: DescribedGame<M>,
): DescribedGame<M> {
  if (!options.source) return ownGame(options, canRead, previous?.options.storageKey);
  const game = callersGame(options, canRead);
  if (previous) warnIfGameIsLost(previous.presenter.source, game.presenter.source);
  return game;
}

/** A `Match` that the hook makes, and keeps in step with the options. */
function ownGame<M extends string>(
  options: GameOptions<M>,
  canRead: boolean,
  previousKey: string | undefined,
): DescribedGame<M> {
  const { storageKey: key, storage, bestOf } = options;
  const match = new Match(options);
  const stored = key
    ? storedGame(match, { key, storage, bestOf, takesOver: key === previousKey })
    : null;
  if (canRead) stored?.read();

  const source = stored ?? match;
  let lastBestOf = bestOf ?? null;
  return {
    options,
    // Nobody is there to refuse a pick, so whatever this game throws is a bug in the caller.
    presenter: new Presenter(source, 'rethrow'),
    update({ player1, player2, bestOf = null, storage }) {
      if (stored) stored.storage = storage;
      match.rename('player1', player1?.name);
      match.rename('player2', player2?.name);
      if (bestOf !== lastBestOf && bestOf !== match.getState().bestOf) source.rematch({ bestOf });
      lastBestOf = bestOf;
    },
  };
}

/** A source that the caller holds. */
function callersGame<M extends string>(
  options: GameOptions<M>,
  canRead: boolean,
): DescribedGame<M> {
  const { source: given, storageKey: key, storage } = options;
  const source = given && ('getState' in given ? given : given.match);
  if (!isSource<M>(source) || (key && !isMatch(source))) {
    throw new RoshamboError('invalid-source', 'Give a GameSource or, with storageKey, a Match.');
  }
  const stored = key && isMatch(source) ? sharedStoredGame(source, key, storage, canRead) : null;
  return {
    options,
    presenter: new Presenter(stored ?? source, 'report'),
    update({ storage }) {
      if (stored) stored.storage = storage;
    },
  };
}

// Both go by shape and not by class, since an app may hold two copies of this package.
const isSource = <M extends string>(value: object | undefined): value is GameSource<M> =>
  !!value && 'subscribe' in value;
const isMatch = <M extends string>(source: GameSource<M>): source is Match<M> => 'load' in source;

/** Which rounds of a caller's `Match` are stored must be known to every component that shows it. */
const storedGames = new WeakMap<object, StoredGame<string>>();

function sharedStoredGame<M extends string>(
  match: Match<M>,
  key: string,
  storage: GameOptions['storage'],
  canRead: boolean,
): StoredGame<M> {
  // A map's type cannot say that each value has the moves of its key.
  const shared = storedGames.get(match) as StoredGame<M> | undefined;
  if (shared?.key === key) return shared;
  const stored = storedGame(match, { key, storage });
  storedGames.set(match, stored);
  // Not `read`, which loads into the match: the caller's listeners must not run in mid-render.
  if (canRead) stored.peek();
  return stored;
}
