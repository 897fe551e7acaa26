import type {
  AriaAttributes,
  ComponentPropsWithoutRef,
  ComponentType,
  KeyboardEvent,
  ReactNode,
} from 'react';

/** What a button of yours is given. All of it is for a plain `<button>`. */
export interface ButtonProps
  extends
    AriaAttributes,
    Pick<
      ComponentPropsWithoutRef<'button'>,
      'children' | 'type' | 'disabled' | 'onClick' | 'onKeyDown'
    > {
  /** The move that it plays, if it plays one. */
  'data-move'?: string;
}

/** Buttons of your own, such as a design system's. */
export interface Components {
  /** Draws every button. */
  Button?: ComponentType<ButtonProps>;
  /** Draws the moves, in place of `Button`. */
  MoveButton?: ComponentType<ButtonProps>;
}

/** For components that draw buttons. */
export interface ComponentsProps {
  /** Buttons of your own, in place of the built-in ones. */
  components?: Components;
}

interface OwnProps extends ButtonProps {
  /** The host's button, to draw in place of ours. */
  as?: ComponentType<ButtonProps>;
  /** The look of ours. A host's button does not get it. */
  className?: string;
}

function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/**
 * A button that never submits a form and fires once for a held key. Under `aria-disabled` it
 * ignores clicks but, unlike a disabled one, keeps the focus.
 */
export function Button({
  as: HostButton,
  className = 'rps-action',
  onClick,
  ...rest
}: OwnProps): ReactNode {
  const isDisabled = rest['aria-disabled'] === true || rest['aria-disabled'] === 'true';
  const props = { onClick: isDisabled ? undefined : onClick, onKeyDown: ignoreHeldEnter, ...rest };
  if (HostButton) return <HostButton type="button" {...props} />;
  // An empty `form` keeps it from submitting a form around it. type="button" would too, but
  // then the [type=button] rule of a host's CSS reset would override our styles.
  return <button form="" className={`rps-button ${className}`} {...props} />;
}
