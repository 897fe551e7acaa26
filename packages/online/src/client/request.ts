import { RoomError } from '../error.js';
import { KEY_HEADER } from '../protocol.js';
import { ownKey } from './key.js';

/** How to reach the server, and who is asking. */
export interface ServerOptions {
  /** The address that the server is mounted at, such as "/api/game". */
  server: string;
  /** The player's secret, of 16 characters or more. Defaults to a random one, made once and kept in `localStorage`. */
  key?: string;
  /** Used in place of the global `fetch`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

const TIMEOUT_MS = 10_000;
/** More than this would overflow a timer, and nobody waits so long. */
const MAX_RETRY_AFTER = 3600;

/** Anything but a refusal means that the server gave no proper answer. */
export const asRoomError = (cause: unknown): RoomError =>
  cause instanceof RoomError
    ? cause
    : new RoomError('unreachable', 'The server cannot be reached.', { cause });

/** What an answer that is no success means. Only a refusal of our own is final. */
async function failureOf(response: Response, server: string): Promise<RoomError> {
  const { status, headers } = response;
  const body: RoomError | null = await response.json().catch(() => null);
  if (body?.name === 'RoomError') return new RoomError(body.code, body.message, body);
  const retryAfter = Math.min(Number(headers.get('retry-after')), MAX_RETRY_AFTER) || undefined;
  // Even a 404 may pass, as when a proxy is between two deployments.
  const message =
    status === 404
      ? `No game server is mounted at "${server}", which answered 404.`
      : `The server answered ${status}.`;
  return new RoomError('unreachable', message, { retryAfter, cause: response });
}

/** Sends a request as the player. Throws unless it succeeds. */
export async function send(
  { server, key = ownKey()[0], fetch = globalThis.fetch }: ServerOptions,
  query: string,
  init: RequestInit,
): Promise<Response> {
  if (/[^\t -\xff]/.test(key)) {
    throw new RoomError('bad-request', 'key: A header takes only Latin-1 characters.');
  }
  const url = query ? server + (server.includes('?') ? '&' : '?') + query : server;
  const response = await fetch(url, { ...init, headers: { ...init.headers, [KEY_HEADER]: key } });
  if (response.ok) return response;
  throw await failureOf(response, server);
}

/** Posts JSON, and returns the answer. Every failure is a `RoomError`. */
export async function post<Answer>(options: ServerOptions, body: object): Promise<Answer> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await send(options, '', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: timeout.signal,
    });
    return await response.json();
  } catch (cause) {
    throw asRoomError(cause);
  } finally {
    clearTimeout(timer);
  }
}
