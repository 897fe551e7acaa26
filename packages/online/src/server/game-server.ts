import {
  classic,
  learningStrategy,
  lizardSpock,
  randomStrategy,
  SEATS,
} from '@roshambo/core/vanilla';
import type { Seat } from '@roshambo/core/vanilla';
import { RoomError } from '../error.js';
import { HEARTBEAT_MS } from '../protocol.js';
import { answers } from './http/answers.js';
import { Access } from './http/access.js';
import { routes } from './http/routes.js';
import { computerPlayer } from './live/computers.js';
import { errorLog } from './live/error-log.js';
import { compareClocks, scheduler } from './live/scheduler.js';
import { Presence } from './live/presence.js';
import { ResultQueue } from './live/result-queue.js';
import { Rooms } from './live/rooms.js';
import { Streams } from './live/streams.js';
import { InFlight } from './live/in-flight.js';
import { limitsFrom, originOf, refuseUnknown, type GameServerOptions } from './options.js';
import { holdClock } from './room/clock.js';
import { roomMaker, type NewRoom } from './room/new-room.js';
import type { Revision } from './room/revision.js';
import { close, withSeat, type Occupant, type Room } from './room/room.js';
import { newId } from './room/secrets.js';
import { stateOf, type HostState } from './room/replay.js';

/** A running server. */
export interface GameServer {
  /** Answers a GET, a POST or an OPTIONS, under any path. */
  fetch: (request: Request) => Promise<Response>;
  /** Makes a room, and returns its id. If a room has that `id` already, it is left as it is. */
  createRoom(room?: NewRoom): Promise<string>;
  /** Closes a room for good. A finished match keeps its winner. Throws `no-room`. */
  closeRoom(room: string, options?: { winner?: Seat | null }): Promise<void>;
  /** The truth about a room. Throws `no-room`. */
  getState(room: string): Promise<HostState>;
  /**
   * Attends to every room that is due, and waits for their results. A process that lasts does this
   * by itself; a serverless host calls it on a schedule. It stays up to 20 seconds for a last call.
   */
  sweep: () => Promise<void>;
  /** Ends every stream, gives requests and callbacks three seconds to finish, and closes the store. */
  close: () => Promise<void>;
}

const DAY_MS = 86_400_000;
const READ_DUE_MS = 1000;
const COMPARE_CLOCKS_MS = 60_000;

/** Repeats `task` until `signal` is aborted, without keeping a finished script alive. */
function every(ms: number, task: () => unknown, signal: AbortSignal): void {
  const timer = setInterval(task, ms);
  timer.unref?.();
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** The server that holds online games. */
export function createGameServer<Meta = unknown>(options: GameServerOptions<Meta>): GameServer {
  // Rooms hold `meta` as JSON. That it is a `Meta` is the host's word.
  const host = options as GameServerOptions;
  const {
    rooms: store,
    rules = { classic, 'lizard-spock': lizardSpock },
    strategies = [randomStrategy, learningStrategy],
    identify,
    canCreate = () => true,
    onError = (error) => console.error(error),
    onResult,
    origins = [],
    canEnter,
    profileOf,
    limits: givenLimits,
    ...unknown
  } = host;
  refuseUnknown('option', unknown);
  if (!Array.isArray(strategies)) {
    throw new TypeError(
      'strategies must be a list, such as [randomStrategy]. Each has its own name.',
    );
  }
  const limits = limitsFrom(givenLimits);
  const log = errorLog(onError);
  const inFlight = new InFlight();
  const { stopping } = inFlight;
  const idleMs = limits.idleDays * DAY_MS;
  const rooms = new Rooms({ store, log, inFlight, idleMs, wantsResults: !!onResult });
  const presence = new Presence(rooms, limits.watchers);
  const streams = new Streams({ rooms, presence, streamsPerSeat: limits.streamsPerSeat });
  const results = new ResultQueue({ rooms, log, inFlight, onResult, places: limits.resultsAtOnce });
  const { tick, sweep } = scheduler(rooms, results, log, stopping);
  const makeRoom = roomMaker({ rules, strategies, nameLength: limits.nameLength });
  const access = new Access({ identify, canEnter, profileOf }, limits.nameLength);
  const chooseForComputer = computerPlayer(strategies);
  const answer = routes({
    ...answers({
      rooms,
      results,
      presence,
      streams,
      access,
      chooseForComputer,
      maxRounds: limits.rounds,
    }),
    onFailure: (id) => change(id, holdClock),
    canCreate,
    createRoom,
    access,
    log,
    stopping,
    origins: origins.map(originOf),
    limits,
  });

  async function createRoom(request: NewRoom = {}, creator?: Occupant): Promise<string> {
    const id = request.id ?? newId();
    let room = makeRoom(request, creator);
    // So that an invitation names its sender before they come. If this fails, it is asked again then.
    for (const [index, seat] of SEATS.slice(0, request.players?.length ?? 0).entries()) {
      const profile = await access.profileOf(`${request.players?.[index]}`).catch(log.report);
      if (profile) room = withSeat(room, seat, { profile });
    }
    await rooms.create(id, room);
    return id;
  }

  /** With every place taken, the caller may be an `onResult` that holds one, and must not wait. */
  function change(id: string, how: (room: Room) => Room): Promise<Revision> {
    const work = (): Promise<Revision> => rooms.change(id, how);
    return results.isFull ? work() : results.after(id, work);
  }

  store.watch((id, version) => streams.refresh(id, version));
  every(READ_DUE_MS, () => inFlight.add(tick()), stopping);
  every(HEARTBEAT_MS / 2, () => presence.tick(), stopping);
  every(HEARTBEAT_MS / 2, () => streams.tick(), stopping);
  every(COMPARE_CLOCKS_MS, () => compareClocks(store, log), stopping);
  void compareClocks(store, log);

  let closing: Promise<void> | undefined;
  async function stop(): Promise<void> {
    streams.close();
    await inFlight.stop();
    results.close();
    // A request that was in flight may have opened one more stream.
    streams.close();
    await store.close();
  }

  return {
    fetch: (request) => inFlight.add(answer(request)),
    createRoom: (request) => createRoom(request),
    async closeRoom(id, { winner = null } = {}) {
      if (winner !== null && !SEATS.includes(winner)) {
        throw new RoomError('bad-request', 'winner: Give player1, player2 or null.');
      }
      await change(id, (room) => close(room, { reason: 'host', by: null }, winner));
    },
    getState: async (id) => stateOf((await change(id, (room) => room)).room),
    sweep: () => inFlight.add(sweep()),
    close: () => (closing ??= stop()),
  };
}
