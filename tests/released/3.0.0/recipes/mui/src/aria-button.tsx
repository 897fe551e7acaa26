// src/aria-button.tsx
import type { ButtonProps } from '@roshambo/ui';
import { Button, type ButtonProps as AriaProps } from 'react-aria-components';

export function AriaButton({ disabled, 'aria-keyshortcuts': keys, ...rest }: ButtonProps) {
  return (
    <Button
      {...(rest as AriaProps)}
      isDisabled={disabled}
      render={(props) => <button {...props} aria-keyshortcuts={keys} />}
    />
  );
}
