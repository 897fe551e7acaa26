import type { ComponentPropsWithoutRef, KeyboardEvent, ReactNode } from 'react';

function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/**
 * A button that never submits a form and fires once for a held key. Under `aria-disabled` it
 * ignores clicks but, unlike a disabled one, keeps the focus.
 */
export function Button({
  className,
  onClick,
  ...rest
}: ComponentPropsWithoutRef<'button'>): ReactNode {
  const resting = `${rest['aria-disabled']}` === 'true';
  return (
    <button
      // It belongs to no form. With type="button", a reset's [type=button] would outrank our styles.
      form=""
      className={`rps-button ${className}`}
      onClick={resting ? undefined : onClick}
      onKeyDown={ignoreHeldEnter}
      {...rest}
    />
  );
}
