export { RoomError, type RoomErrorCode } from '../error.js';
export type { RoomStore, StoredRoom } from '../stores/store.js';
export { createGameServer, type GameServer } from './game-server.js';
export type { GameServerOptions, Limits } from './options.js';
export type { NewRoom } from './room/new-room.js';
export type { MatchResult } from './room/replay.js';
