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

// Both go by shape and not by class, since an app may hold two copies of this package.
const isSource = <M extends string>(value: object | null): value is GameSource<M> =>
  !!value && 'subscribe' in value;
const isMatch = <M extends string>(source: GameSource<M>): source is Match<M> => 'load' in source;

/** Which rounds of a `Match` are stored must be known to every component that shows it. */
const storedGames = new WeakMap<object, StoredGame<string>>();

/**
 * Makes the game, and writes nothing to storage, since React may call this and drop the result.
 * A stored game shows at once if `canRead`, and otherwise once React has subscribed.
 */
export function describeGame<M extends string>(
  options: GameOptions<M>,
  canRead: boolean,
  previous?: DescribedGame<M>,
): DescribedGame<M> {
  const { source: given, storageKey: key, storage, bestOf } = options;
  const own = given ? null : new Match(options);
  const game = given ? ('getState' in given ? given : given.match) : own;
  if (!isSource<M>(game) || (key && !isMatch(game))) {
    throw new RoshamboError('invalid-source', 'Give a GameSource or, with storageKey, a Match.');
  }

  // A map's type cannot say that each value has the moves of its key.
  let stored = key ? (storedGames.get(game) as StoredGame<M> | undefined) : undefined;
  if (key && isMatch(game) && stored?.key !== key) {
    stored = storedGame(game, { key, storage, bestOf: own ? bestOf : undefined });
    storedGames.set(game, stored);
    if (canRead && own) stored.read();
    // `read` loads into the match, and the caller's listeners must not run in mid-render.
    else if (canRead) stored.peek();
  }

  const source = stored ?? game;
  if (previous && !own) warnIfGameIsLost(previous.presenter.source, source);
  let lastBestOf = bestOf ?? null;
  return {
    options,
    // Nobody is there to refuse a pick in the hook's own game, so what that throws is a bug.
    presenter: new Presenter(source, own ? 'rethrow' : 'report'),
    update({ player1, player2, bestOf = null, storage }) {
      if (stored) stored.storage = storage;
      if (!own) return;
      own.rename('player1', player1?.name);
      own.rename('player2', player2?.name);
      if (bestOf !== lastBestOf && bestOf !== own.getState().bestOf) source.rematch({ bestOf });
      lastBestOf = bestOf;
    },
  };
}
