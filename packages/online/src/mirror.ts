import { countRounds, Ledger, readRound } from '@roshambo/core/internal';
import type { MatchState } from '@roshambo/core/vanilla';
import type { Update } from './protocol.js';

/** A ledger that follows a room, at a cost that depends only on what is new. */
export class Mirror extends Ledger<string> {
  /** The number of the present match, from 1. */
  get match(): number {
    return this.past.length + 1;
  }

  /** Plays the rounds that come next. `match` is the one that the room is in. */
  playOn(digits: string, match: number, beforeRematch?: () => void): void {
    const rematch = (): void => {
      beforeRematch?.();
      this.startMatch(this.current.bestOf);
    };
    for (let index = 0; index < countRounds(this.rules, digits); index++) {
      // In a room, only a finished match is followed by another.
      if (this.winner) rematch();
      this.addRound(...readRound(this.rules, digits, index));
    }
    if (this.match < match) rematch();
  }

  /** The game, with what only the room knows: its players, and how it closed. */
  stateWith({ players, picked, closed, winner = this.winner }: Update['standing']): MatchState {
    const matchesWon = { ...this.matchesWon };
    if (winner && !this.winner) matchesWon[winner]++;
    return { ...this.snapshot(players, picked), closed, winner, matchesWon };
  }
}
