import { Match } from './engine/match.js';
import { classic, judge, type ClassicMove, type Outcome } from './rules.js';
import type { Round } from './engine/state.js';
import { randomMove } from './strategies/random.js';
import type { Strategy } from './strategies/strategy.js';

const capitalize = (move: string): string => move.charAt(0).toUpperCase() + move.slice(1);

/** The simplest way in: an endless classic game against the CPU. A thin face on a `Match`. */
export class RockPaperScissors {
  /** The `Match` beneath. */
  readonly match: Match;

  /** @param username - The player's name. Defaults to "Player". */
  constructor(username?: string) {
    const strategy: Strategy = {
      name: 'cpu',
      start: <M>() => ({
        choose: () => ({ move: this.generateCPUResponse() as M }),
        observe() {},
      }),
    };
    this.match = new Match({ player1: { name: username }, player2: { name: 'CPU', strategy } });
  }

  /** The player's name. */
  get username(): string {
    return this.match.getState().players.player1.name;
  }

  /** Rounds won by each side. */
  get score(): { user: number; cpu: number } {
    const { player1, player2 } = this.match.getState().score;
    return { user: player1, cpu: player2 };
  }

  /** A line for each round, oldest first. */
  get gameHistoryLog(): string[] {
    const { players, rounds } = this.match.getState();
    return rounds.map(({ moves, winner }) => {
      const user = `${players.player1.name} selected ${capitalize(moves.player1)}`;
      const cpu = `${players.player2.name} selected ${capitalize(moves.player2)}`;
      return `${user}, ${cpu}: ${winner ? `${players[winner].name} wins` : 'Tie'}`;
    });
  }

  /** The CPU's next move. Replace it, in a subclass or a test, to decide what the CPU plays. */
  generateCPUResponse(): ClassicMove {
    return randomMove(classic, Math.random);
  }

  /** The outcome for the user. Changes nothing. */
  determineWinner(userSelection: ClassicMove, cpuSelection: ClassicMove): Outcome {
    return judge(classic, userSelection, cpuSelection);
  }

  /** Plays a round, and returns the outcome for the user. */
  play(userSelection: ClassicMove): Outcome {
    // The CPU answers at once, so there is always a round.
    const { moves } = this.match.pick('player1', userSelection) as Round<ClassicMove>;
    return this.determineWinner(moves.player1, moves.player2);
  }
}
