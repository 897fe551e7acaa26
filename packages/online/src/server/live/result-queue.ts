import { clockTimes } from '../room/clock.js';
import { CLAIM_MS, claimResults, dueResults, settleResults } from '../room/results.js';
import type { Result, Room } from '../room/room.js';
import { resultTeller, type MatchResult } from '../room/replay.js';
import type { ErrorLog } from './error-log.js';
import type { Rooms } from './rooms.js';
import { waitFor, within } from './timeout.js';
import type { InFlight } from './in-flight.js';

/** A call that has not returned by then has failed, and gives up its place. */
const CALL_MS = 60_000;
/** How long an answer waits for a call. */
const ANSWER_MS = 3000;

/** One room's turn to make its calls. */
interface Turn {
  ended: Promise<void>;
  end(): void;
  /** When the room's clock next needs attention, as of its last reading. */
  clockDue: number;
}

interface Parts {
  rooms: Rooms;
  log: ErrorLog;
  inFlight: InFlight;
  onResult?(result: MatchResult): unknown;
  /** How many calls may be in flight. */
  places: number;
}

/**
 * Gives results to the host. Rooms wait in line for a place, and in its place a room makes one call
 * at a time. The results themselves wait in the store, so none is lost with this queue.
 */
export class ResultQueue {
  readonly #parts: Parts;
  /** The rooms that wait for a place, longest first. */
  readonly #waiting = new Map<string, Turn>();
  /** Each room's latest turn, until it has ended. */
  readonly #turns = new Map<string, Turn>();
  /** The rooms that have a place, and whose claim is being stored. */
  readonly #claiming = new Set<string>();
  /** The results whose call has begun here, and whose outcome is not yet stored. */
  readonly #calling = new Set<string>();
  #placesTaken = 0;
  #isClosed = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    if (parts.onResult) parts.rooms.subscribe((id, { room }) => this.#notice(id, room));
  }

  get isFull(): boolean {
    return this.#placesTaken >= this.#parts.places;
  }

  /**
   * Does `work`, and waits a little for the calls that it has led to, since a serverless host stops
   * the process once it has answered. Calls that had begun before are not waited for, so `onResult`
   * can use the server without waiting on itself.
   */
  async after<Value>(id: string, work: () => Promise<Value>): Promise<Value> {
    const before = this.#turns.get(id);
    try {
      return await work();
    } finally {
      const turn = this.#turns.get(id);
      if (turn && turn !== before) await waitFor(ANSWER_MS, this.whenIdle(id));
    }
  }

  /** Resolves once each result that is due in the room has had a call. */
  async whenIdle(id: string): Promise<void> {
    while (this.#turns.has(id)) await this.#turns.get(id)?.ended;
  }

  /** Whether the room is in line, and needs nothing else. It is due until its turn comes. */
  isOnlyWaiting(id: string): boolean {
    return Date.now() < (this.#waiting.get(id)?.clockDue ?? 0);
  }

  close(): void {
    this.#isClosed = true;
    for (const turn of this.#waiting.values()) turn.end();
  }

  #notice(id: string, room: Room): void {
    if (this.#isClosed || this.#claiming.has(id) || !this.#owedBy(room).length) return;
    const turn = this.#waiting.get(id) ?? this.#newTurn(id);
    turn.clockDue = Math.min(...clockTimes(room));
    this.#waiting.set(id, turn);
    this.#fillPlaces();
  }

  #newTurn(id: string): Turn {
    let resolve: () => void;
    const turn: Turn = {
      ended: new Promise((onEnd) => (resolve = onEnd)),
      end: () => {
        if (this.#turns.get(id) === turn) this.#turns.delete(id);
        resolve();
      },
      clockDue: Infinity,
    };
    this.#turns.set(id, turn);
    return turn;
  }

  #owedBy(room: Room): Result[] {
    return dueResults(room, Date.now()).filter(({ id }) => !this.#calling.has(id));
  }

  #fillPlaces(): void {
    for (const [id, turn] of this.#waiting) {
      if (this.isFull || this.#isClosed) return;
      this.#waiting.delete(id);
      this.#placesTaken++;
      // If a turn fails, its claim lapses, and the results fall due again. `rooms` reports its own faults.
      const calls = this.#takeTurn(id).catch((error) => {
        if (error.name !== 'RoomError') this.#parts.log.reportFault(error);
      });
      void this.#parts.inFlight.add(calls).then(() => {
        turn.end();
        this.#placesTaken--;
        this.#fillPlaces();
      });
    }
  }

  /** A room is written whole, so a turn writes twice, however many calls it makes between. */
  async #takeTurn(id: string): Promise<void> {
    const { room, owed } = await this.#claim(id);
    if (!owed.length) return;
    const tell = resultTeller(id, room);
    const wasTaken = new Map<string, boolean>();
    // The rest wait for another turn, so that the claim does not lapse under them.
    const endOfTurn = Date.now() + CLAIM_MS / 2;
    try {
      for (const result of owed) {
        if (Date.now() > endOfTurn || this.#isClosed) break;
        this.#calling.add(result.id);
        wasTaken.set(result.id, await this.#call(tell(result)));
      }
      await this.#parts.rooms.change(id, (latest) =>
        settleResults(latest, room.claimedUntil, wasTaken, Date.now()),
      );
    } finally {
      for (const result of wasTaken.keys()) this.#calling.delete(result);
    }
  }

  async #claim(id: string): Promise<{ room: Room; owed: Result[] }> {
    let claimed = new Set<string>();
    this.#claiming.add(id);
    const { room } = await this.#parts.rooms
      .change(id, (latest) => {
        claimed = new Set(this.#owedBy(latest).map((result) => result.id));
        return claimed.size ? claimResults(latest, Date.now()) : latest;
      })
      .finally(() => this.#claiming.delete(id));
    return { room, owed: room.results?.filter((result) => claimed.has(result.id)) ?? [] };
  }

  /** Says whether the host took the result. */
  async #call(result: MatchResult): Promise<boolean> {
    const { onResult, log } = this.#parts;
    try {
      await within(CALL_MS, 'It', () => onResult?.(result));
      return true;
    } catch (cause) {
      const error = new Error(`onResult failed for the room ${result.room}.`, { cause });
      log.reportFault(error, 'onResult');
      return false;
    }
  }
}
