import type { LiveGame, Round, Seat } from '@roshambo/core';
import type { ReactNode, RefAttributes } from 'react';
import { withRef, type RootProps, type RootRef } from './root-element.js';

/** A game of any rules, as the hooks return it. */
export interface ShownGame extends Omit<LiveGame<string>, 'play'> {
  /** Plays a move. As a method, it may take fewer moves than any string. */
  play(move: string, seat?: Seat): Round | null;
}

/** For components that can read a game. */
export interface PartProps {
  /** What the hook returns. Whatever you leave out is read from it. */
  game?: ShownGame;
}

/** A part's own props, or `game` with any of them. `play` is there so that `{...game}` does not compile. */
export type OwnOrGame<Props extends { game?: unknown }> = { play?: never } & (
  Props | (Partial<Props> & Required<Pick<Props, 'game'>>)
);

/** Makes a component that takes the props that it is not given from its `game`, by way of `read`. */
export function part<Props extends PartProps & Pick<RootProps, 'lang' | 'messages'>>(
  read: (game: ShownGame, given: Partial<NoInfer<Props>>) => NoInfer<Props>,
  render: (props: Props, ref: RootRef, game?: ShownGame) => ReactNode,
): (props: OwnOrGame<Props> & RefAttributes<HTMLDivElement>) => ReactNode {
  function Part({ game, ...props }: OwnOrGame<Props>, ref: RootRef): ReactNode {
    const given = Object.entries(props).filter(([, value]) => value !== undefined);
    // Either way, no required prop is missing.
    return render(
      { ...(game && read(game, props as Partial<Props>)), ...Object.fromEntries(given) } as Props,
      ref,
      game,
    );
  }
  return withRef(Part, render.name);
}
