import type { Seat } from '@roshambo/core/vanilla';
import { HEARTBEAT_MS } from '../protocol.js';
import type { OpenRoom, Watcher } from './open-room.js';
import { seatOf, updateFor } from './room.js';
import type { Rooms } from './rooms.js';

/** A reader this many events behind has stopped reading. */
const MAX_UNREAD = 256;

const HEADERS = {
  'content-type': 'text/event-stream',
  // Neither a cache, a compressor nor nginx may hold an event back.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

const encoder = new TextEncoder();

interface Stream extends Watcher {
  send(text: string): void;
}

/** The open streams of server-sent events. One timer serves them all, while there are any. */
export class Streams {
  readonly #rooms: Rooms;
  readonly #perSeat: number;
  readonly #open = new Set<Stream>();
  #heartbeat: ReturnType<typeof setInterval> | undefined;

  constructor(rooms: Rooms, perSeat: number) {
    this.#rooms = rooms;
    this.#perSeat = perSeat;
  }

  /** Sends a player the room, and then what is new, until `signal` is aborted. */
  open(id: string, player: string, signal: AbortSignal): Promise<Response> {
    return this.#rooms.read(id, (open) =>
      this.#follow(id, open, seatOf(open.room, player), signal),
    );
  }

  #follow(id: string, open: OpenRoom, seat: Seat, signal: AbortSignal): Response {
    let controller: ReadableStreamDefaultController;
    let known: number | undefined;

    const forget = (): boolean => {
      signal.removeEventListener('abort', stream.close);
      open.watchers.delete(stream);
      this.#rooms.release(id);
      const wasOpen = this.#open.delete(stream);
      if (!this.#open.size) clearInterval(this.#heartbeat);
      return wasOpen;
    };
    const stream: Stream = {
      seat,
      send(text) {
        controller.enqueue(encoder.encode(text));
        if ((controller.desiredSize ?? 0) < -MAX_UNREAD) stream.close();
      },
      update() {
        stream.send(`data: ${JSON.stringify(updateFor(open.room, open.version, seat, known))}\n\n`);
        known = open.room.save.rounds.length;
      },
      close: () => void (forget() && controller.close()),
    };
    const body = new ReadableStream({
      start: (given) => void (controller = given),
      cancel: () => void forget(),
    });

    if (!this.#open.size) this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
    this.#open.add(stream);
    open.watchers.add(stream);
    const sameSeat = [...open.watchers].filter((watcher) => watcher.seat === seat);
    if (sameSeat.length > this.#perSeat) sameSeat[0]?.close();
    stream.update();
    if (signal.aborted) stream.close();
    else signal.addEventListener('abort', stream.close);
    // A write may have come between the read and the first event.
    this.#rooms.refresh(id);
    return new Response(body, { headers: HEADERS });
  }

  closeAll(): void {
    for (const stream of this.#open) stream.close();
  }

  #beat(): void {
    for (const stream of this.#open) stream.send(':\n\n');
    // This is how a stream learns that its room has expired, or that the database has gone.
    this.#rooms.refresh();
  }
}
