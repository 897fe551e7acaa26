import type { ComponentType, ReactNode } from 'react';
import type { ButtonProps } from './components.js';

interface OwnProps extends ButtonProps {
  /** The host's button, to draw in place of ours. */
  as?: ComponentType<ButtonProps>;
  /** The look of ours. A host's button does not get it. */
  className?: string;
}

/**
 * A button that never submits a form. Under `aria-disabled` it ignores clicks but, unlike a disabled
 * one, keeps the focus.
 */
export function Button({
  as: HostButton,
  className = 'rps-action',
  onClick,
  ...rest
}: OwnProps): ReactNode {
  const isDisabled = rest['aria-disabled'] === true || rest['aria-disabled'] === 'true';
  const props = { onClick: isDisabled ? undefined : onClick, ...rest };
  if (HostButton) return <HostButton type="button" {...props} />;
  // An empty `form` keeps it from submitting a form around it. type="button" would too, but
  // then the [type=button] rule of a host's CSS reset would override our styles.
  return <button form="" className={`rps-button ${className}`} {...props} />;
}
