export { RoshamboError, type RoshamboErrorCode } from './error.js';
export { Match, type MatchOptions, type RematchOptions } from './match.js';
export { RockPaperScissors } from './rock-paper-scissors.js';
export { classic, defineRules, judge, lizardSpock, parseMove } from './rules.js';
export type { ClassicMove, Outcome, Rules } from './rules.js';
export type { MatchState, Player, Round, Seat } from './state.js';
export { randomStrategy } from './strategies/random.js';
export type { Opponent, Strategy } from './strategies/strategy.js';
