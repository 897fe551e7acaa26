// vanilla.ts names each export, so this one wildcard cannot leak a private name.
export * from './vanilla.js';
export type { GameOptions } from './react/session.js';
export type { GameStorage } from './storage/storage-link.js';
export { useRockPaperScissors, type LiveGame } from './react/use-rock-paper-scissors.js';
