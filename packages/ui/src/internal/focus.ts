import { useCallback, useRef, type KeyboardEvent, type RefCallback } from 'react';

/**
 * Props that let a group of buttons take the focus itself, one Tab before its first button. Someone
 * who keeps pressing Enter or Space then starts no rematch by accident, and does not scroll the page.
 */
export const focusableGroup = {
  tabIndex: -1,
  onKeyDown(event: KeyboardEvent): void {
    if (event.key === ' ' && event.target === event.currentTarget) event.preventDefault();
  },
};

/** Whether the focus is on or inside `element`, which may be in a shadow root. */
export function holdsFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement);
}

/** Focuses the `focusableGroup` in `controls`, or their button if they have no group. */
function focusControls(controls: Element): void {
  controls.querySelector<HTMLElement>('[tabindex],button')?.focus({ preventScroll: true });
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
