import type { ReactNode } from 'react';
import { Button } from '../../internal/button.js';
import type { ButtonProps, ComponentsProps } from '../../internal/components.js';
import { iconOf, type IconProps } from '../../internal/hand/hand.js';
import { lookUp } from '../../internal/look-up.js';

interface MoveButtonProps extends ButtonProps, IconProps, ComponentsProps {
  move: string;
  label: string;
  hotkey?: string;
  isPicked: boolean;
}

/** One move: its picture, its name and its key, or as much of that as a host's button takes. */
export function MoveButton({
  move,
  label,
  hotkey,
  isPicked,
  icons,
  components,
  ...rest
}: MoveButtonProps): ReactNode {
  const hostButton = components?.MoveButton ?? components?.Button;
  const icon = hostButton ? !components?.MoveButton && lookUp(icons, move) : iconOf(move, icons);
  const pictureAndName = (
    <>
      {icon && (
        <span className="rps-icon" aria-hidden>
          {icon}
        </span>
      )}
      <span>{label}</span>
    </>
  );
  const forHost = icon ? <span className="rps-pictured">{pictureAndName}</span> : label;
  return (
    <Button
      as={hostButton}
      className="rps-move"
      data-move={move}
      data-picked={isPicked || undefined}
      aria-current={isPicked || undefined}
      aria-keyshortcuts={hotkey}
      {...rest}
    >
      {hostButton ? (
        forHost
      ) : (
        <>
          {pictureAndName}
          {hotkey && (
            <kbd className="rps-key" translate="no" aria-hidden>
              {hotkey}
            </kbd>
          )}
        </>
      )}
    </Button>
  );
}
