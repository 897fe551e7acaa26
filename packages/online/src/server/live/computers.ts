import { countRounds, readRound } from '@roshambo/core/internal';
import { parseMove, type Opponent, type Strategy } from '@roshambo/core/vanilla';
import { LRUCache } from 'lru-cache';
import { RoomError } from '../../error.js';
import type { Room } from '../room/room.js';
import { unpredictable } from '../room/secrets.js';

/** Learning holds up every other player, so a computer that has fallen behind sees no more rounds. */
const MAX_RELEARNED = 500;

/** A room's computer. */
interface Computer {
  opponent: Opponent;
  /** The room's rounds when it last picked. */
  rounds: string;
  /** How many of them it has seen. */
  learned: number;
}

/** Makes the function that picks for a room's computer, which learns only the rounds that are new. */
export function computerPlayer(strategies: Strategy[]): (id: string, room: Room) => string {
  const computers = new LRUCache<string, Computer>({
    maxSize: 16_000_000,
    // About the bytes of the learning opponent, whose tables grow to a ceiling.
    sizeCalculation: ({ learned }) => Math.min(60_000 + 1000 * learned, 2_000_000),
  });

  function choose(strategy: Strategy, key: string, { rules, rounds }: Room['save']): string {
    const kept = computers.get(key);
    // If the strategy throws, what it had half learned is not used again.
    computers.delete(key);
    const computer =
      kept && rounds.startsWith(kept.rounds)
        ? kept
        : { opponent: strategy.start(rules), rounds: '', learned: 0 };
    const { opponent } = computer;
    const end = countRounds(rules, rounds);
    const start = Math.max(countRounds(rules, computer.rounds), end - MAX_RELEARNED);
    for (let index = start; index < end; index++) {
      const [other, own] = readRound(rules, rounds, index);
      opponent.observe(own, other);
    }
    const move = parseMove(rules, opponent.choose(unpredictable).move);
    computers.set(key, { opponent, rounds, learned: computer.learned + end - start });
    return move;
  }

  return (id, { opponent: name, save }) => {
    const strategy = strategies.find((each) => each.name === name);
    if (!strategy) throw new RoomError('server-error', `This server has no strategy "${name}".`);
    try {
      return choose(strategy, JSON.stringify([id, name, save.rules.moves]), save);
    } catch (cause) {
      throw new RoomError('server-error', `The strategy "${name}" failed to pick.`, { cause });
    }
  };
}
