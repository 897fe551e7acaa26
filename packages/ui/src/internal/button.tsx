import type { ComponentPropsWithoutRef, KeyboardEvent, ReactNode } from 'react';

function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/**
 * A button that never submits a form and fires once for a held key. Under `aria-disabled` it
 * ignores clicks but, unlike a disabled one, keeps the focus.
 */
export function Button({
  className = 'rps-action',
  onClick,
  ...rest
}: ComponentPropsWithoutRef<'button'>): ReactNode {
  const isDisabled = rest['aria-disabled'] === true || rest['aria-disabled'] === 'true';
  return (
    <button
      // An empty `form` keeps it from submitting a form around it. type="button" would too, but
      // then the [type=button] rule of a host's CSS reset would override our styles.
      form=""
      className={`rps-button ${className}`}
      onClick={isDisabled ? undefined : onClick}
      onKeyDown={ignoreHeldEnter}
      {...rest}
    />
  );
}
