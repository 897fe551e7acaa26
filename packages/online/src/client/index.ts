export { RoomError, type RoomErrorCode } from '../error.js';
export { createRoom, type CreateRoomOptions } from './create-room.js';
export { joinRoom, readRoom, watchRoom, type RoomOptions } from './join-room.js';
export type { Watch } from '../protocol.js';
export type { RoomState } from './snapshots.js';
export type { RoomSource, WatchedRoom } from './room-source.js';
