import { callAll, subscriber } from '../engine/listeners.js';
import { checkSeat } from '../engine/seats.js';
import type { RematchOptions } from '../engine/source.js';
import type { MatchState, Round, Seat } from '../engine/state.js';
import { isRecord } from '../error.js';
import { parseMove } from '../rules.js';
import type { OpenGame } from './open-game.js';
import type { GameOptions } from './options.js';

/** What one screen shows of a game. */
export interface View<M extends string> {
  state: MatchState<M>;
  resumed: boolean;
  storageError: Error | null;
  /** Whether a later state is being held back for the countdown. */
  revealing: boolean;
  /** The state in which this screen asked for something that has not been answered yet. */
  askedIn: MatchState<M> | null;
  error: Error | null;
}

/** One screen's hold on a game, as a store for React. */
export interface Screen<M extends string> {
  subscribe(listener: () => void): () => void;
  getView(): View<M>;
  getServerView(): View<M>;
  play(seat: Seat, move: M): Round<M> | null;
  rematch(options?: RematchOptions): void;
  reset(): void;
}

/** A state of the source, with the rounds that it is the first to show. */
interface Change<M extends string> extends Pick<View<M>, 'state' | 'resumed'> {
  rounds: Round<M>[];
}

/** Shows a game's changes in order, holds each round back for the countdown, and sends picks. */
export function openScreen<M extends string>(
  { source, link, serverState, preview }: OpenGame<M>,
  getOptions: () => GameOptions<M>,
  onMatchEnd: (state: MatchState<M>) => void,
): Screen<M> {
  const listeners = new Set<() => void>();
  const serverView: View<M> = {
    state: serverState,
    resumed: false,
    storageError: null,
    revealing: false,
    askedIn: null,
    error: null,
  };
  let latest = source.getState();
  let view: View<M> = {
    ...serverView,
    state: preview ?? latest,
    resumed: !!(preview ?? source.resumed),
    storageError: link?.error ?? null,
  };
  const held: Change<M>[] = [];
  let countdown: ReturnType<typeof setTimeout> | undefined;

  function show(news: Partial<View<M>>): void {
    if (Object.entries(news).every(([key, value]) => view[key as keyof View<M>] === value)) return;
    view = { ...view, ...news };
    callAll(listeners);
  }

  function reveal(): void {
    countdown = undefined;
    const callbacks = held.splice(0).flatMap(({ state, resumed, rounds }) => {
      show({ state, resumed, revealing: false, error: rounds.length ? null : view.error });
      if (rounds.length && state.winner) onMatchEnd(state);
      return rounds.map((round) => () => getOptions().onRound?.(round));
    });
    callAll(callbacks);
  }

  function follow(): void {
    const state = source.getState();
    if (state !== latest) {
      const resumed = !!source.resumed;
      const rounds = resumed ? [] : state.allRounds.slice(latest.allRounds.length);
      held.push({ state, resumed, rounds });
      latest = state;
    }
    show({ storageError: link?.error ?? null });
    if (countdown) return;
    const { revealDelay } = getOptions();
    if (!revealDelay || !held.some(({ rounds }) => rounds.length)) return reveal();
    countdown = setTimeout(reveal, revealDelay);
    show({ revealing: true });
  }

  function refuse(cause: unknown): void {
    show({
      askedIn: null,
      error: cause instanceof Error ? cause : new Error(`${cause}`, { cause }),
    });
  }

  /** Asks the source for one thing at a time. */
  function ask(request: () => unknown): unknown {
    if (view.askedIn) return;
    show({ error: null });
    const before = latest;
    let answer: unknown;
    try {
      answer = request();
    } catch (error) {
      // Only a caller's source can refuse. Anything else is a bug, in an option or a listener.
      if (!getOptions().source || source.getState() !== before) throw error;
      refuse(error);
    }
    if (isRecord(answer) && 'then' in answer) {
      show({ askedIn: before });
      Promise.resolve(answer).then(() => show({ askedIn: null }), refuse);
    }
    // A child's effect can play before React has subscribed.
    if (!listeners.size) link?.write();
    follow();
    return answer;
  }

  /** Catches up first, so that no change is made to a stale game. */
  function change(request: () => unknown): void {
    link?.read();
    ask(request);
  }

  return {
    getView: () => view,
    getServerView: () => serverView,
    subscribe: subscriber(listeners, () => {
      const unsubscribe = (link ?? source).subscribe(follow);
      follow();
      if (view.state === preview) show({ state: latest });
      return () => {
        unsubscribe();
        clearTimeout(countdown);
        countdown = undefined;
      };
    }),
    play(seat, move) {
      link?.read();
      const { rules, winner, picked } = source.getState();
      if (view.revealing || winner || picked[seat] === true) return null;
      checkSeat(seat);
      const parsed = parseMove(rules, move);
      const answer = ask(() => source.pick(seat, parsed));
      return !view.revealing && isRecord(answer) && answer.moves
        ? (answer as unknown as Round<M>)
        : null;
    },
    rematch: (options) => change(() => source.rematch(options)),
    reset: () => change(() => source.reset?.()),
  };
}
