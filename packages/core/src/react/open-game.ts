import { Match, strategyOf } from '../engine/match.js';
import type { GameSource } from '../engine/source.js';
import type { MatchState } from '../engine/state.js';
import { RoshamboError } from '../error.js';
import { classic, sameRules } from '../rules.js';
import type { GameStorage } from '../storage/game-storage.js';
import { linkStorage, type StorageLink } from '../storage/storage-link.js';
import { randomStrategy } from '../strategies/random.js';
import type { GameOptions } from './options.js';

/** The game that some options describe. */
export interface OpenGame<M extends string> {
  source: GameSource<M>;
  link?: StorageLink;
  /** The state before anything was read from storage, which is what a server renders. */
  serverState: MatchState<M>;
  /** The stored state, to show until a caller's own `Match` has been given it. */
  preview?: MatchState<M>;
}

/** What a caller's `Match` has stored outlasts a component, and is shared by all that show it. */
const links = new WeakMap<object, StorageLink>();

/** Whether one game can serve both sets of options. */
export function isSameGame<M extends string>(a: GameOptions<M>, b: GameOptions<M>): boolean {
  if (a.source !== b.source || a.storageKey !== b.storageKey) return false;
  const hasSameRules = a.rules === b.rules || sameRules(a.rules ?? classic, b.rules ?? classic);
  return !!a.source || (hasSameRules && strategyOf(a)?.name === strategyOf(b)?.name);
}

/**
 * Makes the game, and changes nothing outside it, since React may call this and drop the result.
 * A stored game is read at once if `mayRead`, and otherwise on subscribing.
 */
export function openGame<M extends string>(
  options: GameOptions<M>,
  getStorage: () => GameStorage,
  mayRead: boolean,
  previous?: GameOptions<M>,
): OpenGame<M> {
  const { source: given, storageKey: key, bestOf } = options;
  // By shape, since an app may hold two copies of this package.
  const source = (
    given ? ('getState' in given ? given : given.match) : new Match(options)
  ) as Match<M>;
  if (!source?.subscribe || (key && !source.load)) {
    throw new RoshamboError('invalid-source', 'Give a GameSource or, with storageKey, a Match.');
  }
  const serverState = source.getState();
  if (!key) return { source, serverState };

  if (!given) {
    const takesOver = key === previous?.storageKey;
    const link = linkStorage(source, { key, getStorage, bestOf, takesOver });
    if (mayRead) link.read();
    return { source, serverState, link };
  }

  let link = links.get(source);
  if (link?.key !== key) links.set(source, (link = linkStorage(source, { key, getStorage })));
  if (!mayRead || serverState.allRounds.length) return { source, serverState, link };

  // Loading the caller's match would change it in mid-render, so a stand-in is loaded for now.
  const { rules, players } = serverState;
  const name = source.opponent;
  const standIn = new Match({
    rules,
    player2: name ? { strategy: { ...randomStrategy, name } } : {},
  });
  linkStorage(standIn, { key, getStorage }).read();
  const preview = standIn.resumed ? { ...standIn.getState(), players } : undefined;
  return { source, serverState, link, preview };
}
