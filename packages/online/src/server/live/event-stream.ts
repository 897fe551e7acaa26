/** A reader this many events behind has stopped reading. */
const MAX_UNREAD = 256;

const HEADERS = {
  'content-type': 'text/event-stream',
  // Neither a cache, a compressor nor nginx may hold an event back.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

const encoder = new TextEncoder();

/** A response of server-sent events. */
export class EventStream {
  readonly response: Response;
  readonly #onClose: () => void;
  #controller: ReadableStreamDefaultController | undefined;
  #isQuiet = false;

  constructor(onClose: () => void) {
    this.#onClose = onClose;
    const body = new ReadableStream({
      start: (controller) => void (this.#controller = controller),
      cancel: () => this.#end(),
    });
    this.response = new Response(body, { headers: HEADERS });
  }

  send(event: object): void {
    this.#write(`data: ${JSON.stringify(event)}\n\n`);
  }

  /** Tells the reader that all that came before has got through. */
  beat(): void {
    this.#write(':\n\n');
  }

  /** Beats if nothing has been sent since the last call. */
  keepAlive(): void {
    if (this.#isQuiet) this.beat();
    else this.#isQuiet = true;
  }

  readonly close = (): void => {
    this.#controller?.close();
    this.#end();
  };

  #write(text: string): void {
    this.#isQuiet = false;
    this.#controller?.enqueue(encoder.encode(text));
    if ((this.#controller?.desiredSize ?? 0) < -MAX_UNREAD) this.close();
  }

  #end(): void {
    if (!this.#controller) return;
    this.#controller = undefined;
    this.#onClose();
  }
}
