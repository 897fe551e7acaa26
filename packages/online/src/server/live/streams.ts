import type { Revision } from '../room/revision.js';
import { updateFor } from '../room/views.js';
import { EventStream } from './event-stream.js';
import { pagesOf } from './pages.js';
import type { Place, Presence } from './presence.js';
import type { Rooms } from './rooms.js';

/** A stream ends within a minute, so that a sign-out takes effect and a dead line is let go. */
const LIFETIME_MS = 55_000;
/** How many rooms are read again in each tick, in case the store's news was lost. */
const READS_A_TICK = 200;
/** The longest room takes nearly 1 MB once it is parsed. */
const READS_AT_ONCE = 10;

/** One stream's interest in one room. */
interface Subscription extends Place {
  stream: EventStream;
  /** What it was last sent. The parsed room is not kept, since a long one is large. */
  sent?: { version: number; text: string; digits: number };
}

interface Parts {
  rooms: Rooms;
  presence: Presence;
  streamsPerSeat: number;
}

/** The open streams of this process. */
export class Streams {
  readonly #parts: Parts;
  /** By room. The room that was read longest ago comes first. */
  readonly #subscriptions = new Map<string, Set<Subscription>>();
  readonly #endTimes = new Map<EventStream, number>();
  /** Whether an earlier tick's reads are still under way. */
  #isRereading = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.rooms.subscribe((id, revision) => {
      for (const subscription of this.#subscriptions.get(id) ?? [])
        this.#update(subscription, revision);
    });
  }

  /** Sends each room, and then what is new in it, until `signal` is aborted. */
  open(places: [Place, Revision][], signal: AbortSignal): Response {
    const onClose: (() => void)[] = [];
    const stream = new EventStream(() => {
      signal.removeEventListener('abort', stream.close);
      this.#endTimes.delete(stream);
      for (const undo of onClose) undo();
    });
    this.#endTimes.set(stream, Date.now() + LIFETIME_MS);
    for (const [place, revision] of places) {
      const subscription = { ...place, stream };
      onClose.push(this.#parts.presence.stay(place), this.#add(subscription));
      this.#update(subscription, revision);
      // A write may have come between the read and the first event.
      void this.#refreshRoom(place.id);
    }
    stream.beat();
    if (signal.aborted) stream.close();
    else signal.addEventListener('abort', stream.close);
    return stream.response;
  }

  /** Reads a room again, unless its streams have had this `version`. Without `id`, every room. */
  refresh(id?: string, version?: number): void {
    void (id
      ? this.#refreshRoom(id, version)
      : this.#refreshRooms([...this.#subscriptions.keys()]));
  }

  tick(): void {
    for (const [stream, endTime] of this.#endTimes) {
      if (Date.now() < endTime) stream.keepAlive();
      else stream.close();
    }
    if (!this.#isRereading) void this.#rereadOldest();
  }

  close(): void {
    for (const [stream] of this.#endTimes) stream.close();
  }

  /** Adds a subscription, and returns the function that removes it. */
  #add(subscription: Subscription): () => void {
    const { id, player, seat } = subscription;
    const subscriptions = (this.#subscriptions.get(id) ?? new Set<Subscription>()).add(
      subscription,
    );
    this.#subscriptions.set(id, subscriptions);
    const own = [...subscriptions].filter((each) => each.player === player && each.seat === seat);
    if (own.length > this.#parts.streamsPerSeat) own[0]?.stream.close();
    return () => {
      subscriptions.delete(subscription);
      if (!subscriptions.size) this.#subscriptions.delete(id);
    };
  }

  #update(subscription: Subscription, revision: Revision): void {
    const { id, player, seat, stream, sent } = subscription;
    const { version, text, room } = revision;
    if (version === sent?.version && text === sent.text) return;
    // The store has gone back, or a new room has this id. The client will ask, and take the answer.
    const hasPlace = seat ? room.seats[seat]?.player === player : room.spectators;
    if (!hasPlace || version <= (sent?.version ?? 0)) return stream.close();
    subscription.sent = { version, text, digits: room.save.rounds.length };
    const update = updateFor(revision, seat, Date.now(), sent?.digits);
    stream.send({ ...update, room: id });
  }

  async #rereadOldest(): Promise<void> {
    const oldest = [...this.#subscriptions].slice(0, READS_A_TICK);
    for (const [id, subscriptions] of oldest) {
      this.#subscriptions.delete(id);
      this.#subscriptions.set(id, subscriptions);
    }
    this.#isRereading = true;
    await this.#refreshRooms(oldest.map(([id]) => id));
    this.#isRereading = false;
  }

  async #refreshRooms(ids: string[]): Promise<void> {
    for await (const page of pagesOf(ids, READS_AT_ONCE)) {
      await Promise.all(page.map((id) => this.#refreshRoom(id)));
    }
  }

  async #refreshRoom(id: string, version?: number): Promise<void> {
    const { rooms } = this.#parts;
    // The news may be of this process's own write, which reaches the streams without a read.
    if (version) await rooms.whenIdle(id);
    const subscriptions = [...(this.#subscriptions.get(id) ?? [])];
    if (subscriptions.every(({ sent }) => sent?.version === version)) return;
    // This is how a client learns that its room has expired, or that the database has gone.
    await rooms.read(id).catch(() => subscriptions.forEach(({ stream }) => stream.close()));
  }
}
