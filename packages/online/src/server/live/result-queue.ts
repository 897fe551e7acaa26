import { CLAIM_MS, claimResults, dueResults, settleResults } from '../room/results.js';
import type { Result, Room } from '../room/room.js';
import { resultTeller, type MatchResult } from '../room/views.js';
import type { ErrorLog } from './error-log.js';
import type { Rooms } from './rooms.js';
import { within } from './timeout.js';
import type { InFlight } from './in-flight.js';

/** A call that has not returned by then has failed, and gives up its place. */
const CALL_MS = 60_000;

interface Parts {
  rooms: Rooms;
  log: ErrorLog;
  inFlight: InFlight;
  onResult(result: MatchResult): unknown;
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
  readonly #waiting = new Set<string>();
  /** The rooms that have a place, and whose claim is being stored. */
  readonly #claiming = new Set<string>();
  /** The results whose call has begun here, and whose outcome is not yet stored. */
  readonly #calling = new Set<string>();
  #placesTaken = 0;
  #isClosed = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.rooms.subscribe((id, { room }) => {
      if (!this.#claiming.has(id) && this.#owedBy(room).length) this.#waiting.add(id);
      this.#fillPlaces();
    });
  }

  close(): void {
    this.#isClosed = true;
  }

  #owedBy(room: Room): Result[] {
    return dueResults(room, Date.now()).filter(({ id }) => !this.#calling.has(id));
  }

  #fillPlaces(): void {
    for (const id of this.#waiting) {
      if (this.#placesTaken >= this.#parts.places || this.#isClosed) return;
      this.#waiting.delete(id);
      this.#placesTaken++;
      // If a turn fails, its claim lapses, and the results fall due again. `rooms` reports its own faults.
      const turn = this.#takeTurn(id).catch((error) => {
        if (error.name !== 'RoomError') this.#parts.log.reportFault(error);
      });
      void this.#parts.inFlight.add(turn).then(() => {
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
      await within(CALL_MS, 'It', () => onResult(result));
      return true;
    } catch (cause) {
      const error = new Error(`onResult failed for the room ${result.room}.`, { cause });
      log.reportFault(error, 'onResult');
      return false;
    }
  }
}
