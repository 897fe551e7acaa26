import { HEARTBEAT_MS, MAX_ROOMS_IN_STREAM, type Update } from '../protocol.js';
import type { Address } from './exchange.js';
import { send } from './request.js';

const SILENCE_MS = 2 * HEARTBEAT_MS;
/** nginx refuses a request line of more than 8 kB, and the server's own path is part of it. */
const MAX_QUERY_LENGTH = 7000;

/** Names as many of the rooms as one stream can carry. The rest go on polling. */
function queryFor(rooms: Address[]): string {
  const query = rooms
    .slice(0, MAX_ROOMS_IN_STREAM)
    .map(({ room, watch }) => `${watch ? 'watch' : 'play'}=${encodeURIComponent(room)}`)
    .join('&');
  if (query.length <= MAX_QUERY_LENGTH) return query;
  return query.slice(0, query.lastIndexOf('&', MAX_QUERY_LENGTH));
}

/**
 * Opens one stream for these rooms, as the first of them would. It passes on each update, and null
 * for each heartbeat, until the stream ends, falls silent, or `stop` is aborted.
 */
export async function readStream(
  rooms: Address[],
  stop: AbortSignal,
  onEvent: (update: Update | null) => void,
): Promise<void> {
  const line = new AbortController();
  const { signal } = line;
  const hangUp = (): void => line.abort();
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  stop.addEventListener('abort', hangUp);

  let unfinished = '';
  function write(text: string): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(hangUp, SILENCE_MS);
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() as string;
    for (const each of lines) {
      if (each.startsWith(':')) onEvent(null);
      if (each.startsWith('data:')) onEvent(JSON.parse(each.slice(5)));
    }
  }

  try {
    // Not EventSource, which sends no header and gives up on a 502.
    const { body } = await send(rooms[0] as Address, queryFor(rooms), { signal });
    const sink = new WritableStream({ write });
    await body?.pipeThrough(new TextDecoderStream()).pipeTo(sink, { signal });
  } finally {
    clearTimeout(watchdog);
  }
}
