/** Where a room is shown, which decides whether its player can see it. */
export class Page {
  /** Undefined outside a browser. */
  #document: Document | undefined = globalThis.document;
  #onChange: (() => void) | undefined;
  readonly #tell = (): void => this.#onChange?.();

  /** A program with no document counts as visible. */
  get isVisible(): boolean {
    return !this.#document?.hidden;
  }

  /** Calls `onChange` when the page is hidden or shown. Without it, stops. */
  listen(onChange?: () => void): void {
    this.#onChange = onChange;
    if (onChange) this.#document?.addEventListener('visibilitychange', this.#tell);
    else this.#document?.removeEventListener('visibilitychange', this.#tell);
  }

  moveTo(document: Document): void {
    if (document === this.#document) return;
    this.#document?.removeEventListener('visibilitychange', this.#tell);
    this.#document = document;
    this.listen(this.#onChange);
    this.#tell();
  }
}

/** Each source's page, which is no part of its public shape. */
export const pages = new WeakMap<object, Page>();

/** Says that a source is drawn in this document, such as a pop-out's. Returns what undoes that. */
export function showIn(source: object, document: Document): () => void {
  pages.get(source)?.moveTo(document);
  return () => pages.get(source)?.moveTo(globalThis.document);
}
