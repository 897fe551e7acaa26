/** Where a room is shown, which decides whether its player can see it. */
export class Page {
  #element: Element | null = null;
  #isInView = true;
  #onChange: ((isOfPage: boolean) => void) | undefined;
  #stopListening: (() => void) | undefined;

  /** In a pop-out window, it is that window which the player can see or not. */
  get #document(): Document | undefined {
    return this.#element?.ownerDocument ?? globalThis.document;
  }

  /** A program with no document counts as visible. */
  get isVisible(): boolean {
    return !this.#document?.hidden;
  }

  /** Whether the game's own element is in view, in a visible page. With no element, the page counts. */
  get isOnScreen(): boolean {
    // An element that CSS has made invisible still takes up room in the view.
    const isInvisible = this.#element?.checkVisibility?.({ visibilityProperty: true }) === false;
    return this.isVisible && this.#isInView && !isInvisible;
  }

  /** Takes the element that shows the game. */
  readonly ref = (element: Element | null): void => {
    const { isVisible } = this;
    this.#element = element;
    this.listen(this.#onChange);
    this.#onChange?.(isVisible !== this.isVisible);
  };

  /** Calls `onChange` when the page is hidden or shown, or the element comes or goes from view. Without it, stops. */
  listen(onChange?: (isOfPage: boolean) => void): void {
    this.#stopListening?.();
    this.#onChange = onChange;
    if (!onChange) return;
    const [element, document] = [this.#element, this.#document];
    // A host's tests may run in jsdom, which has no view, and no observer of it.
    const Observer = element && document?.defaultView?.IntersectionObserver;
    const observer =
      Observer &&
      new Observer((entries) => {
        this.#isInView = !!entries.at(-1)?.isIntersecting;
        onChange(false);
      });
    const onVisibilityChange = (): void => onChange(true);
    this.#isInView = !observer;
    if (element) observer?.observe(element);
    document?.addEventListener('visibilitychange', onVisibilityChange);
    this.#stopListening = () => {
      observer?.disconnect();
      document?.removeEventListener('visibilitychange', onVisibilityChange);
    };
  }
}
