import { useCallback, useRef, type RefCallback } from 'react';

export function holdsFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement);
}

/** Focuses the button in `controls`, or else the group of moves: no one move is singled out. */
export function focusControls(controls: Element): void {
  controls.querySelector<HTMLElement>('.rps-action,[tabindex]')?.focus({ preventScroll: true });
}

/** A ref for controls that replace each other: if the old ones had the focus, the new ones get it. */
export function useFocusRelay(): RefCallback<HTMLElement> {
  const previous = useRef<HTMLElement | null>(null);
  const hadFocus = useRef(false);
  return useCallback((controls: HTMLElement | null) => {
    // React clears a ref just before it removes the element, so the focus is still there to see.
    if (!controls) hadFocus.current = !!previous.current && holdsFocus(previous.current);
    else if (hadFocus.current) focusControls(controls);
    previous.current = controls;
  }, []);
}
