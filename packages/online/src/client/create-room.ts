import { post, type ServerOptions } from './request.js';

/** The room to make, and where. */
export interface CreateRoomOptions extends ServerOptions {
  /** The length of each match, positive and odd. Left out or null: no end. */
  bestOf?: number | null;
  /** The name of one of the server's sets of rules. Defaults to its first. */
  rules?: string;
  /** The name of one of the server's strategies. Left out: the second seat is a friend's. */
  opponent?: string;
  /** Whether anyone who has the room's id may watch. Defaults to false. */
  spectators?: boolean;
  /** Once one player has picked, the seconds that the other has: 5 or more. Left out: no limit. */
  pickSeconds?: number;
  /** Whether a rematch is allowed. Defaults to true. */
  rematch?: boolean;
  /** The caller's name. */
  name?: string;
}

/** Makes a room with the caller in the first seat, and returns its id. */
export async function createRoom(options: CreateRoomOptions): Promise<string> {
  const { server, key, fetch, ...settings } = options;
  // Every setting is sent, so that the server can refuse one that a browser may not choose.
  const request = { ...settings, action: 'create' };
  return (await post<{ room: string }>({ server, key, fetch }, request)).room;
}
