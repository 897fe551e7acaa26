import type { Connection } from './redis-connection.js';

export const ROOM_PREFIX = 'roshambo:room:';
export const DUE = 'roshambo:due';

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
export async function listDue(run: Connection['run'], now: number): Promise<string[]> {
  const listed = await run((client) => client.zRangeByScore(DUE, -Infinity, now));
  const existing: string[] = [];
  for (let start = 0; start < listed.length; start += PAGE) {
    const ids = listed.slice(start, start + PAGE);
    const script = { keys: [DUE, ...ids.map((id) => ROOM_PREFIX + id)], arguments: ids };
    existing.push(...((await run((client) => client.eval(KEEP_EXISTING, script))) as string[]));
  }
  return existing;
}
