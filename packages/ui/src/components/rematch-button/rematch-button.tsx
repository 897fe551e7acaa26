'use client';

import { Button } from '../../internal/button.js';
import { roundButtons } from '../../internal/round-buttons.js';
import type { ComponentsProps } from '../../internal/components.js';
import type { ShownGame } from '../../internal/part.js';
import { rootClass, withRef, type RootProps, type RootRef } from '../../internal/root-element.js';
import { wordsOf } from '../../messages/words.js';

/** The props of `RematchButton`. */
export interface RematchButtonProps extends RootProps, ComponentsProps {
  /** What the hook returns. */
  game: ShownGame;
}

/** Starts the next match. Until one can be had it is `aria-disabled`, so that it keeps the focus. */
export const RematchButton = withRef(function RematchButton(
  { game, components, messages, className, ...rest }: RematchButtonProps,
  ref: RootRef,
) {
  return (
    <div {...roundButtons} {...rest} ref={ref} className={rootClass('rps-rematch', className)}>
      <Button
        as={components?.Button}
        data-action="rematch"
        aria-disabled={!game.mayRematch || undefined}
        onClick={() => game.rematch()}
      >
        {wordsOf(messages).rematch}
      </Button>
    </div>
  );
});
