import type { LiveGame, Seat } from '@roshambo/core';
import type { AriaAttributes, ComponentPropsWithoutRef, ComponentType } from 'react';

/** What a button of yours is given. All of it is for a plain `<button>`. */
export interface ButtonProps
  extends
    AriaAttributes,
    Pick<ComponentPropsWithoutRef<'button'>, 'children' | 'type' | 'disabled' | 'onClick'> {
  /** The move that it plays, if it plays one. */
  'data-move'?: string;
  /** What it does, if it plays no move. `leave` asks first, and `leave-for-good` does it. */
  'data-action'?:
    | 'rematch'
    | 'ready'
    | 'newer'
    | 'older'
    | 'select-round'
    | 'join'
    | 'watch'
    | 'try-again'
    | 'copy-link'
    | 'leave'
    | 'stay'
    | 'leave-for-good';
}

/** What a hand of yours is given. */
export interface HandProps {
  /** Whose hand it is. */
  seat: Seat;
  /** `empty` before a pick and in a countdown, `hidden` for a pick that is face down, and then how it did. */
  state: 'empty' | 'hidden' | 'win' | 'lose' | 'tie';
  /** The move, once it shows. */
  move?: string;
}

/** Pieces of your own. The announcements, the keys and the focus stay as they are. */
export interface Components {
  /** Draws every button. For a move, it gets your picture from `icons`, and then the name. */
  Button?: ComponentType<ButtonProps>;
  /** Draws the moves, in place of `Button`. It gets the name alone. */
  MoveButton?: ComponentType<ButtonProps>;
  /** Draws the names and the score, which screen readers are still told. */
  Scoreboard?: ComponentType<{ game: LiveGame<string> }>;
  /** Draws each of the two hands in the result. Screen readers skip it. */
  Hand?: ComponentType<HandProps>;
}

/** For components that draw one of those pieces. */
export interface ComponentsProps {
  /** Pieces of your own, in place of the built-in ones. */
  components?: Components;
}
