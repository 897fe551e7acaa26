// For Roshambo's own packages only. Nothing here is public API: any release may change it.
export { countRounds, readRound, writeRound } from './engine/digits.js';
export { Ledger } from './engine/ledger.js';
export { continues } from './engine/save.js';
export { phaseAndTurn } from './engine/seats.js';
export { keepAside } from './storage/game-storage.js';
export { expectedMove, readMatch, type Reading, type Tell } from './strategies/learning/reading.js';
export type { Habit, Hunch } from './strategies/forecast.js';
