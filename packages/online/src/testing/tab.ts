type Observer = (entries: { isIntersecting: boolean }[]) => void;

/** A browser's tab with one game in it, as far as a client looks at one. */
export class Tab {
  readonly element: Element;
  readonly #document = Object.assign(new EventTarget(), { hidden: false });
  readonly #observers = new Set<Observer>();
  #isInView: boolean;

  constructor(isInView = true) {
    this.#isInView = isInView;
    const observers = this.#observers;
    const report = (): void => this.change({ isInView: this.#isInView });
    function IntersectionObserver(observer: Observer): object {
      return {
        observe: () => observers.add(observer) && queueMicrotask(report),
        disconnect: () => observers.delete(observer),
      };
    }
    const ownerDocument = Object.assign(this.#document, { defaultView: { IntersectionObserver } });
    this.element = { ownerDocument, checkVisibility: () => true } as unknown as Element;
  }

  get isOnScreen(): boolean {
    return this.#isInView && !this.#document.hidden;
  }

  /** Hides or shows the tab, or scrolls the game out of view or into it. */
  change({ hidden, isInView }: { hidden?: boolean; isInView?: boolean }): void {
    if (hidden !== undefined) {
      this.#document.hidden = hidden;
      this.#document.dispatchEvent(new Event('visibilitychange'));
    }
    if (isInView !== undefined) {
      this.#isInView = isInView;
      for (const observer of this.#observers) observer([{ isIntersecting: isInView }]);
    }
  }
}
