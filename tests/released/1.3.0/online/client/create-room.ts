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
  /** Once one player has picked, the seconds that the other has. Left out: no limit. */
  pickSeconds?: number;
  /** The caller's name. */
  name?: string;
}

/** Makes a room with the caller in the first seat, and returns its id. */
export async function createRoom(options: CreateRoomOptions): Promise<string> {
  const { bestOf, rules, opponent, spectators, pickSeconds, name } = options;
  const request = { action: 'create', bestOf, rules, opponent, spectators, pickSeconds, name };
  return (await post<{ room: string }>(options, request)).room;
}
