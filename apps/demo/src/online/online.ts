// Loaded only when it is used. vite.config.ts keeps it out of the offline cache by this name.
export { createRoom } from '@roshambo/online';
export { Room } from './room.js';
