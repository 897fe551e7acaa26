'use client';

import { classic, type ClassicMove, type Rules } from '@roshambo/core';
import { Button, type ComponentsProps } from '../../internal/button.js';
import { iconOf, type IconProps } from '../../internal/hand/hand.js';
import { moveLabel, wording } from '../../messages/wording.js';
import { lookUp } from '../../internal/look-up.js';
import { rootClass, withRef, type RootProps, type RootRef } from '../../internal/root-element.js';

/** The props of `MoveButtons`. */
export interface MoveButtonsProps<M extends string = ClassicMove>
  extends RootProps, IconProps, ComponentsProps {
  /** The moves on offer. Defaults to `classic`. */
  rules?: Rules<M>;
  /** Called with the move that was picked. */
  onPick: (move: NoInfer<M>) => void;
  /** Turns every button off. `aria-disabled` does so too, and lets a button keep the focus. */
  disabled?: boolean;
  /** The move to mark as picked. */
  picked?: NoInfer<M> | null;
  /** The key to show on each button. Listening for it is up to you, or to `Board`. */
  keys?: Readonly<Partial<Record<NoInfer<M>, string>>>;
}

/** A button for each move. */
export const MoveButtons = withRef(function MoveButtons<M extends string = ClassicMove>(
  {
    rules,
    onPick,
    disabled,
    picked,
    keys,
    components,
    icons,
    messages,
    className,
    ...rest
  }: MoveButtonsProps<M>,
  ref: RootRef,
) {
  const words = wording(messages);
  const hostButton = components?.MoveButton ?? components?.Button;
  return (
    <div
      role="group"
      aria-label={words.pick}
      {...rest}
      ref={ref}
      className={rootClass('rps-moves', className)}
    >
      {(rules ?? classic).moves.map((move) => {
        const icon = iconOf(move, icons);
        const label = moveLabel(words, move);
        const key = lookUp<string>(keys, move)?.toLocaleUpperCase(words.locale ?? 'en');
        return (
          <Button
            key={move}
            as={hostButton}
            className="rps-move"
            data-move={move}
            data-picked={move === picked || undefined}
            aria-current={move === picked || undefined}
            disabled={disabled}
            aria-disabled={rest['aria-disabled']}
            aria-keyshortcuts={key}
            onClick={() => onPick(move as M)}
          >
            {hostButton ? (
              label
            ) : (
              <>
                {icon && (
                  <span className="rps-icon" aria-hidden>
                    {icon}
                  </span>
                )}
                <span>{label}</span>
                {key && (
                  <kbd className="rps-key" translate="no" aria-hidden>
                    {key}
                  </kbd>
                )}
              </>
            )}
          </Button>
        );
      })}
    </div>
  );
});
