import { forwardRef, useEffect, useMemo, useRef, useState } from 'react';
import type {
  ComponentPropsWithoutRef,
  ForwardedRef,
  ForwardRefRenderFunction,
  ReactNode,
  RefAttributes,
  RefCallback,
} from 'react';
import type { Messages } from '../messages/messages.js';

/** What every component takes. `className`, `style`, `ref` and other DOM props go to its root. */
export interface RootProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** Replacements for any of the words. */
  messages?: Messages;
}

export type RootRef = ForwardedRef<HTMLDivElement>;

/** Turkish and Azerbaijani, where the capital of i is İ. English capitals do for the rest. */
const TURKIC = /^(tr|az)\b/i;

/**
 * Makes a component that forwards its ref, as React 18 needs, and whose `messages` know the
 * language of the page around it. A generic component stays generic.
 */
export function withRef<Props extends Pick<RootProps, 'lang' | 'messages'>>(
  render: (props: Props, ref: RootRef) => ReactNode,
  name = render.name,
): (props: Props & RefAttributes<HTMLDivElement>) => ReactNode {
  function Root(props: Props, ref: RootRef): ReactNode {
    const root = useRef<HTMLDivElement>(null);
    const [locale, setLocale] = useState<string>();
    const refs = useMemo(() => mergeRefs(root, ref), [ref]);
    useEffect(() => {
      const inLanguage =
        root.current?.closest<HTMLElement>('[lang]') ?? root.current?.ownerDocument.documentElement;
      setLocale(TURKIC.exec(inLanguage?.lang ?? '')?.[0]);
    }, [props.lang, props.messages]);
    return render(locale ? { ...props, messages: { locale, ...props.messages } } : props, refs);
  }
  Root.displayName = name;
  // The types of forwardRef cannot keep a component generic.
  return forwardRef(Root as ForwardRefRenderFunction<HTMLDivElement, object>);
}

/** One ref that sets several. As in React 19, a function may return its own cleanup. */
export function mergeRefs(...refs: RootRef[]): RefCallback<HTMLDivElement> {
  const cleanups = new Map<RootRef, unknown>();
  return (element) => {
    for (const ref of refs) {
      const cleanup = cleanups.get(ref);
      if (!element && typeof cleanup === 'function') cleanup();
      else if (typeof ref === 'function') cleanups.set(ref, ref(element));
      else if (ref) ref.current = element;
    }
  };
}

/** The classes of a component's root: the theme's, its own and the host's. */
export function rootClass(base: string, host: string | undefined): string {
  return `rps ${base} ${host ?? ''}`.trim();
}
