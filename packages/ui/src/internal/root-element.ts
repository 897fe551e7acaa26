import { forwardRef, type ComponentPropsWithoutRef } from 'react';
import type { ForwardedRef, ReactNode, RefAttributes } from 'react';
import type { Messages } from '../messages/messages.js';

/** What every component takes. `className`, `style`, `ref` and other DOM props go to its root. */
export interface RootProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** Replacements for any of the words. */
  messages?: Messages;
}

export type RootRef = ForwardedRef<HTMLDivElement>;

/** `forwardRef`, which React 18 needs, typed so that a generic component stays generic. */
export const withRef = forwardRef as <Props>(
  render: (props: Props, ref: RootRef) => ReactNode,
) => (props: Props & RefAttributes<HTMLDivElement>) => ReactNode;

/** The classes of a component's root: the theme's, its own and the host's. */
export function rootClass(base: string, host: string | undefined): string {
  return `rps ${base} ${host ?? ''}`.trim();
}
