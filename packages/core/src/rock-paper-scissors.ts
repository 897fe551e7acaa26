import { Match } from './engine/match.js';
import { classic, judge, type ClassicMove, type Outcome } from './rules.js';
import type { Round } from './engine/state.js';
import { randomMove } from './strategies/random.js';
import type { Strategy } from './strategies/strategy.js';

const capitalize = (move: string): string => move.charAt(0).toUpperCase() + move.slice(1);

/**
 * The simplest way in: an endless classic game against the CPU. A `Match` plays the rounds, and
 * the class keeps a score and a log of its own, which you may change.
 */
export class RockPaperScissors {
  /** The `Match` that plays the rounds. */
  readonly match: Match;
  #score = { user: 0, cpu: 0 };
  #log: string[] = [];
  /** The rounds that the score and the log already include. */
  #counted: readonly Round<ClassicMove>[] = [];
  /** Each round's outcome, so that a subclass's `determineWinner` is called only once for it. */
  readonly #outcomes = new WeakMap<Round, Outcome>();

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

  set username(name: string) {
    this.#countNewRounds();
    this.match.rename('player1', name);
  }

  /** Rounds won by each side. Change it, and play goes on from there. */
  get score(): { user: number; cpu: number } {
    this.#countNewRounds();
    return this.#score;
  }

  set score(score: { user: number; cpu: number }) {
    this.#countNewRounds();
    this.#score = score;
  }

  /** A line for each round, oldest first. Change it, and play goes on from there. */
  get gameHistoryLog(): string[] {
    this.#countNewRounds();
    return this.#log;
  }

  set gameHistoryLog(log: string[]) {
    this.#countNewRounds();
    this.#log = log;
  }

  /** The CPU's next move. Replace it, in a subclass or a test, to decide what the CPU plays. */
  generateCPUResponse(): ClassicMove {
    return randomMove(classic, Math.random);
  }

  /**
   * The outcome for the user. Replace it, and `play`, the score and the log follow. `match` does
   * not, so a board that draws this game still goes by the classic rules: for others, give
   * `defineRules` to a `Match`.
   */
  determineWinner(userSelection: ClassicMove, cpuSelection: ClassicMove): Outcome {
    return judge(classic, userSelection, cpuSelection);
  }

  /** Plays a round, and returns the outcome for the user. */
  play(userSelection: ClassicMove): Outcome {
    // The CPU answers at once, so there is always a round.
    const round = this.match.pick('player1', userSelection) as Round<ClassicMove>;
    // A new match is noticed by its first round, so count that one now: a rematch may follow.
    if (round.number === 1) this.#countNewRounds();
    return this.#outcomeOf(round);
  }

  #outcomeOf(round: Round<ClassicMove>): Outcome {
    const { player1, player2 } = round.moves;
    const outcome = this.#outcomes.get(round) ?? this.determineWinner(player1, player2);
    this.#outcomes.set(round, outcome);
    return outcome;
  }

  /** Updates the score and the log. It runs when they are used, so that `play` need not copy a long log. */
  #countNewRounds(): void {
    const { players, rounds } = this.match.getState();
    const isNewMatch = this.#counted.length > 0 && rounds[0] !== this.#counted[0];
    if (isNewMatch) {
      this.#score = { user: 0, cpu: 0 };
      this.#log = [];
      this.#counted = [];
    }
    const fresh = rounds.slice(this.#counted.length);
    if (!fresh.length) return;
    this.#counted = rounds;
    this.#score = { ...this.#score };
    this.#log = [...this.#log];
    const [user, cpu] = [players.player1.name, players.player2.name];
    for (const round of fresh) {
      const outcome = this.#outcomeOf(round);
      if (outcome === 'win') this.#score.user++;
      if (outcome === 'lose') this.#score.cpu++;
      const result = { win: `${user} wins`, lose: `${cpu} wins`, tie: 'Tie' }[outcome];
      const { player1, player2 } = round.moves;
      this.#log.push(
        `${user} selected ${capitalize(player1)}, ${cpu} selected ${capitalize(player2)}: ${result}`,
      );
    }
  }
}
