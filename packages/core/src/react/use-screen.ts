import { useEffect, useInsertionEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Match } from '../engine/match.js';
import type { MatchState } from '../engine/state.js';
import { RoshamboError } from '../error.js';
import type { GameStorage } from '../storage/game-storage.js';
import { isSameGame, openGame, type OpenGame } from './open-game.js';
import type { GameOptions } from './options.js';
import { openScreen, type Screen } from './screen.js';

interface Opened<M extends string> {
  /** The options that last changed the game or the wording of its rules. */
  options: GameOptions<M>;
  game: OpenGame<M>;
  screen: Screen<M>;
  /** How many renders running have each brought a new game. */
  swaps: number;
}

/** What the hook's callbacks reach, whenever they are called. */
interface Latest<M extends string> {
  options: GameOptions<M>;
  screen?: Screen<M>;
  /** Matches whose end has yet to be told. They outlast the game, which `onRound` may replace. */
  ended: MatchState<M>[];
}

const isReworded = <M extends string>(a: GameOptions<M>, b: GameOptions<M>): boolean =>
  a.rules !== b.rules && JSON.stringify(a.rules) !== JSON.stringify(b.rules);

const MAX_SWAPS = 3;
const never = (): (() => void) => () => {};

/** The screen of the game that the options describe, kept for as long as they describe it. */
export function useScreen<M extends string>(options: GameOptions<M>): [Opened<M>, Latest<M>] {
  // False on a server and while hydrating, when a stored game would not match the markup.
  const mayRead = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const [latest] = useState<Latest<M>>(() => ({ options, ended: [] }));

  function open(previous?: Opened<M>): Opened<M> {
    // `latest` is a render behind until this one commits.
    let isOpen = false;
    const getStorage = (): GameStorage =>
      (isOpen ? latest.options : options).storage ?? localStorage;
    const game = openGame(options, getStorage, mayRead, previous?.options);
    const screen = openScreen(
      game,
      () => latest.options,
      (state) => latest.ended.push(state),
    );
    isOpen = true;
    return { options, game, screen, swaps: previous ? previous.swaps + 1 : 0 };
  }

  const [kept, keep] = useState(open);
  let opened = kept;
  if (kept.swaps > MAX_SWAPS) {
    throw new RoshamboError(
      'invalid-source',
      'Each render makes a new game. Keep it in state: useState(() => new Match()).',
    );
  }
  if (!isSameGame(kept.options, options)) opened = open(kept);
  else if (kept.swaps || isReworded(kept.options, options)) opened = { ...kept, options, swaps: 0 };
  if (opened !== kept) keep(opened);

  // An insertion effect runs first, so even a child's effects reach the current game.
  useInsertionEffect(() => {
    Object.assign(latest, { options, screen: opened.screen });
  });
  const match = options.source ? undefined : (opened.game.source as Match<M>);
  const { screen } = opened;
  const bestOf = options.bestOf ?? null;
  const length = useRef({ screen, bestOf });
  useEffect(() => {
    match?.rename('player1', options.player1?.name);
    match?.rename('player2', options.player2?.name);
    const isNewLength = length.current.screen === screen && length.current.bestOf !== bestOf;
    length.current = { screen, bestOf };
    if (match && isNewLength && bestOf !== match.getState().bestOf) screen.rematch({ bestOf });
  });
  useEffect(() => {
    // After the render, so that the callback sees what `onRound` did, even if that was to unmount.
    const tellEnds = (): void =>
      latest.ended.splice(0).forEach((state) => latest.options.onMatchEnd?.(state));
    tellEnds();
    return tellEnds;
  });

  return [opened, latest];
}
