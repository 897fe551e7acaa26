import type { Connection } from './redis-connection.js';

/** The names of a room's hash, and of the sorted set of due rooms. */
export interface Keys {
  room(id: string): string;
  due: string;
}

/** Redis serves nobody else during a script, so each one checks this many rooms at most. */
const PAGE = 1000;

/** Returns the due ids whose rooms are still there, and takes the rest off the list. */
const KEEP_EXISTING = `
  local kept = {}
  for index, id in ipairs(ARGV) do
    if redis.call('EXISTS', KEYS[index + 1]) == 1 then kept[#kept + 1] = id
    else redis.call('ZREM', KEYS[1], id) end
  end
  return kept`;

/** The ids of all the rooms that are due by `now`, earliest first. */
export async function listDue(run: Connection['run'], keys: Keys, now: number): Promise<string[]> {
  const listed = await run((client) => client.zRangeByScore(keys.due, -Infinity, now));
  const existing: string[] = [];
  for (let start = 0; start < listed.length; start += PAGE) {
    const ids = listed.slice(start, start + PAGE);
    const script = { keys: [keys.due, ...ids.map(keys.room)], arguments: ids };
    existing.push(...((await run((client) => client.eval(KEEP_EXISTING, script))) as string[]));
  }
  return existing;
}
