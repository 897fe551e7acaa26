// For Roshambo's own packages only. Nothing here is public API: any release may change it.
export { countRounds, readRound, writeRound } from './engine/digits.js';
export { Ledger, NO_SCORE, winsToTake, type Score } from './engine/ledger.js';
export { fieldOf } from './error.js';
export { viewerOf } from './engine/seats.js';
export {
  expectedMove,
  readPlayer,
  type Reading,
  type Tell,
} from './strategies/learning/reading.js';
