// What happens in one run, all of which follows from its seed.
import { SEATS, type Seat } from '@roshambo/core/vanilla';
import { seededRandom } from '../../../../core/src/engine/seeded-random.js';
import { setImmediate } from 'node:timers/promises';
import { vi } from 'vitest';
import { postOf } from '../players.js';
import { Cluster, ROOM } from './cluster.js';
import { Person } from './person.js';

const STEPS = 36;
/** Outlasts every fault, and then every last call that a fault can bring. */
const LONGEST_SETTLING_MS = 600_000;

/** What a run leaves for the checks. */
export interface Story {
  cluster: Cluster;
  people: Record<Seat, Person>;
  pickMs: number;
}

/** As `advanceTimersByTimeAsync`, which would spend a real millisecond on each timer. */
async function wait(milliseconds: number, isDone = (): boolean => false): Promise<void> {
  let isOver = false;
  setTimeout(() => (isOver = true), milliseconds);
  for (await setImmediate(); !isOver && !isDone(); await setImmediate()) {
    vi.advanceTimersToNextTimer();
  }
}

export async function play(seed: number): Promise<Story> {
  const random = seededRandom(seed, 0);
  const oneOf = <Item>(...items: Item[]): Item =>
    items[Math.floor(random() * items.length)] as Item;
  vi.useFakeTimers({ now: 1e12 });
  vi.spyOn(Math, 'random').mockImplementation(random).mockClear();

  const cluster = new Cluster(random() < 0.1 ? 0 : oneOf(1, 2));
  const [player1, player2] = SEATS.map((seat) => new Person(seat, cluster, random)) as [
    Person,
    Person,
  ];
  const pickSeconds = oneOf(5, 5, 20);
  const room = {
    id: ROOM,
    players: [...SEATS],
    bestOf: oneOf(1, 3),
    pickSeconds,
    closesAt: oneOf(undefined, Date.now() + Math.ceil(60_000 * random())),
  };
  await cluster.once((server) => server.createRoom(room));

  const move = (): string => oneOf('rock', 'paper', 'scissors');
  const span = (): number => oneOf(500, 4000, 1000 * pickSeconds - 1000, 12_000, 30_000);
  const process = (): number => Math.floor(random() * cluster.processes.length);
  const moment = (): { match: number; round: number } => {
    const { matches } = cluster.room.save;
    return { match: matches.length, round: (matches.at(-1)?.[1] ?? 0) + 1 };
  };
  const stranger = (): unknown => {
    const request = new Request(
      'http://localhost/',
      postOf('eve', { action: 'look', room: 'other' }),
    );
    return cluster.fetch(cluster.processes[process()], request).catch(() => {});
  };

  const mishaps: ((person: Person) => unknown)[] = [
    (person) => person.close(),
    async (person) => {
      person.press(move());
      await wait(oneOf(0, 10));
      person.close();
    },
    (person) => person.open(oneOf(true, true, false)),
    (person) => person.change({ hidden: oneOf(true, false) }),
    (person) => person.change({ isInView: oneOf(true, false) }),
    (person) => person.spoilLine(oneOf('drop', 'cut', 'delay'), span()),
    (person) => random() < 0.3 && person.leave(),
    (person) => moment().match > 1 && person.send({ action: 'leave', match: 1 }),
    (person) => person.send({ action: 'timeout', ...moment(), round: oneOf(1, 2), visible: false }),
    (person) => person.send({ action: 'rematch', ...moment(), visible: false }),
    (person) => {
      person.close();
      person.send({ action: 'pick', move: move(), ...moment(), visible: false });
    },
    (person) => cluster.fail(oneOf(person.seat, 'store', 'onResult'), span()),
    () => cluster.stall(process(), span()),
    () => cluster.restart(process(), span()),
    // A pick in the last moments of a last call, which chance alone would seldom give.
    async (person) => {
      if (!cluster.room.deadline) return;
      person.close();
      await wait(30_000, () => (cluster.room.lastCalls ?? 0) > 0);
      person.open();
      await wait(15_000, () => person.msLeft <= 3000);
      if (oneOf(true, false)) cluster.stall(process(), oneOf(2000, 4000, 9000));
      person.press(move());
    },
  ];
  // With only a few kinds of mishap in each run, one kind does not always hide another.
  const chosen = mishaps.filter(() => random() < 0.3);
  if (random() < 0.2) {
    cluster.fail('eve', Infinity);
    setInterval(stranger, 5000);
  }

  for (const person of [player1, player2]) person.open(random() < 0.9);
  for (let step = 0; step < STEPS && !cluster.room.closed; step++) {
    const person = oneOf(player1, player2);
    if (chosen.length && random() < 0.35) await oneOf(...chosen)(person);
    else person.press(move());
    await wait(oneOf(0, 10, 10, 300, 1000, 1000, 4000));
  }
  const isSettled = (): boolean => !cluster.room.deadline && !cluster.room.results;
  await wait(LONGEST_SETTLING_MS, isSettled);
  for (const person of [player1, player2]) person.close();
  await wait(LONGEST_SETTLING_MS, isSettled);
  vi.clearAllTimers();
  return { cluster, people: { player1, player2 }, pickMs: 1000 * pickSeconds };
}
