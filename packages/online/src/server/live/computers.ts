import { countRounds, readRound } from '@roshambo/core/internal';
import { parseMove, type Opponent, type Strategy } from '@roshambo/core/vanilla';
import { LRUCache } from 'lru-cache';
import { RoomError } from '../../error.js';
import type { Room } from '../room/room.js';
import { unpredictable } from '../room/secrets.js';

/** A room's computer, and the rounds that it has seen. */
interface Computer {
  opponent: Opponent;
  rounds: string;
}

/** Makes the function that picks for a room's computer, which learns only the rounds that are new. */
export function computerPlayer(strategies: Strategy[]): (id: string, room: Room) => string {
  const computers = new LRUCache<string, Computer>({
    maxSize: 16_000_000,
    // About the bytes of the learning opponent, whose tables grow to a ceiling.
    sizeCalculation: ({ rounds }) => Math.min(60_000 + 500 * rounds.length, 2_000_000),
  });

  function choose(strategy: Strategy, key: string, { rules, rounds }: Room['save']): string {
    const kept = computers.get(key);
    // If the strategy throws, what it had half learned is not used again.
    computers.delete(key);
    const { opponent, rounds: seen } =
      kept && rounds.startsWith(kept.rounds)
        ? kept
        : { opponent: strategy.start(rules), rounds: '' };
    for (let index = countRounds(rules, seen); index < countRounds(rules, rounds); index++) {
      const [person, computer] = readRound(rules, rounds, index);
      opponent.observe(computer, person);
    }
    const move = parseMove(rules, opponent.choose(unpredictable).move);
    computers.set(key, { opponent, rounds });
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
