// Server processes on one store in memory, which can be stalled, killed and made to fail.
import { sleep } from '../../client/backoff.js';
import { createGameServer, type GameServer, type MatchResult } from '../../server/index.js';
import type { Room } from '../../server/room/room.js';
import type { RoomStore, StoredRoom } from '../../stores/store.js';
import { cut, drop } from '../line.js';
import { identify, memoryRooms } from '../memory.js';

/** The room that is played in. */
export const ROOM = 'final';
export const SWEEP_MS = 60_000;

/** What can be made to fail: the store, `onResult`, or `identify` for the user of that name. */
type Part = string;

/** A version of the room, with when and by which process it was stored. */
export interface Write {
  at: number;
  by: Process;
  room: Room;
}

export interface Process {
  server: GameServer;
  /** While it is stalled, what its store calls and then its requests wait for. */
  stall?: Promise<void>;
  /** Each breaks off one request, unless it has been answered. */
  hangUps: ((error: Error) => void)[];
  isKilled?: boolean;
}

export class Cluster {
  /** Undefined where a process is down. */
  readonly processes: (Process | undefined)[];
  readonly writes: Write[] = [];
  readonly calls: { result: MatchResult; at: number; isTaken: boolean; isCutOff: boolean }[] = [];
  /** Each fault of a process or the store, and whether it left no process working. */
  readonly outages: { from: number; until: number; isTotal: boolean }[] = [];
  readonly #store = memoryRooms();
  readonly #failsUntil = new Map<Part, number>();
  readonly #listeners = new Map<Process, Parameters<RoomStore['watch']>[0]>();

  /** With a `size` of 0, each request gets a new process, and a scheduled one sweeps each minute. */
  constructor(size: number) {
    this.processes = Array.from({ length: size }, () => this.#start());
    if (!size) setInterval(() => this.once((server) => server.sweep()).catch(() => {}), SWEEP_MS);
  }

  /** Uses a new process, and kills it as soon as it has answered. */
  once<Answer>(ask: (server: GameServer) => Promise<Answer>): Promise<Answer> {
    const process = this.#start();
    return ask(process.server).finally(() => this.#kill(process));
  }

  get room(): Room {
    return (this.writes.at(-1) as Write).room;
  }

  fail(part: Part, milliseconds: number): void {
    this.#failsUntil.set(
      part,
      Math.max(Date.now() + milliseconds, this.#failsUntil.get(part) ?? 0),
    );
    if (part === 'store') this.#noteOutage(milliseconds, true);
  }

  stall(index: number, milliseconds: number): void {
    const process = this.processes[index];
    // Between two stalls, a process gets to its requests.
    if (!process || this.outages.some(({ until }) => until === Date.now()) || process.stall) return;
    this.#noteOutage(milliseconds);
    process.stall = sleep(milliseconds).then(() => (process.stall = undefined));
  }

  restart(index: number, milliseconds: number): void {
    const process = this.processes[index];
    if (!process || process.stall) return;
    this.#noteOutage(milliseconds);
    this.#kill(process);
    this.processes[index] = undefined;
    setTimeout(() => (this.processes[index] = this.#start()), milliseconds);
  }

  async fetch(process: Process | undefined, request: Request): Promise<Response> {
    if (!this.processes.length) return this.once((server) => server.fetch(request));
    if (!process) return cut();
    return new Promise((resolve, reject) => {
      process.hangUps.push(reject);
      // As in Node, the timers that fell due in a stall run before the requests that came in it.
      const resumed = process.stall?.then(() => sleep(1)) ?? Promise.resolve();
      resumed.then(() => process.server.fetch(request)).then(resolve, reject);
    });
  }

  #noteOutage(milliseconds: number, isTotal = this.processes.length === 1): void {
    this.outages.push({ from: Date.now(), until: Date.now() + milliseconds, isTotal });
  }

  #kill(process: Process): void {
    process.isKilled = true;
    for (const hangUp of process.hangUps) hangUp(new TypeError('The connection broke.'));
    this.#listeners.delete(process);
    // This only ends its streams and timers, since its store no longer answers.
    void process.server.close();
  }

  #throwIfFailing(part: Part): void {
    if (Date.now() < (this.#failsUntil.get(part) ?? 0)) throw new Error(`${part} is down.`);
  }

  #start(): Process {
    const process = { hangUps: [] as Process['hangUps'] } as Process;
    const reach = async (part: Part): Promise<void> => {
      await process.stall;
      if (process.isKilled) await drop();
      this.#throwIfFailing(part);
    };
    const store = this.#store;
    const write = async (id: string, stored: StoredRoom, lifetime: number): Promise<boolean> => {
      if (!(await store.write(id, stored, lifetime))) return false;
      this.writes.push({ at: Date.now(), by: process, room: JSON.parse(stored.text) });
      for (const listener of this.#listeners.values()) listener(id, stored.version);
      return true;
    };
    process.server = createGameServer({
      rooms: {
        read: (id) => reach('store').then(() => store.read(id)),
        write: (...args) => reach('store').then(() => write(...args)),
        due: (now) => reach('store').then(() => store.due?.(now) ?? []),
        watch: (listener) => void this.#listeners.set(process, listener),
        close: store.close,
      },
      identify: (request) => reach(`${identify(request)}`).then(() => identify(request)),
      onResult: async (result) => {
        const call = { result, at: Date.now(), isTaken: false, isCutOff: true };
        this.calls.push(call);
        await sleep(300);
        call.isCutOff = !!process.isKilled;
        await reach('onResult');
        call.isTaken = true;
      },
      onError() {},
    });
    return process;
  }
}
