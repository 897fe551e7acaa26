import type { Connection } from './redis-connection.js';

export const ROOM_PREFIX = 'roshambo:room:';
export const DUE = 'roshambo:due';

/** Redis serves nobody else during a command, so each one handles this many rooms at most. */
const PAGE = 1000;
const OVERLAP = 100;

/** Returns the due ids whose rooms are still there, and takes the rest off the list. */
const KEEP_EXISTING = `
  local kept = {}
  for index, id in ipairs(ARGV) do
    if redis.call('EXISTS', KEYS[index + 1]) == 1 then kept[#kept + 1] = id
    else redis.call('ZREM', KEYS[1], id) end
  end
  return kept`;

/**
 * Each page starts at the time where the last one ended. Among rooms that are due at the same time,
 * Redis can only skip a count of them, and rooms that leave the list meanwhile make that count too
 * high. So those pages overlap, and one that starts with an unknown room is read from further back.
 */
async function readList(run: Connection['run'], now: number): Promise<string[]> {
  const times = new Map<string, number>();
  let from = -Infinity;
  let offset = 0;
  for (;;) {
    const range = { LIMIT: { offset, count: PAGE } };
    const page = await run((client) => client.zRangeByScoreWithScores(DUE, from, now, range));
    const [first, last] = [page[0], page[PAGE - 1]];
    if (offset && !(first && times.get(first.value) === first.score)) {
      offset = Math.max(0, offset - (PAGE - OVERLAP));
      continue;
    }
    for (const { value, score } of page) times.set(value, score);
    if (!last) return [...times.keys()];
    offset = last.score === from ? offset + PAGE - OVERLAP : 0;
    from = last.score;
  }
}

/** The ids of all the rooms that are due by `now`, earliest first. */
export async function listDue(run: Connection['run'], now: number): Promise<string[]> {
  const listed = await readList(run, now);
  const existing: string[] = [];
  for (let start = 0; start < listed.length; start += PAGE) {
    const ids = listed.slice(start, start + PAGE);
    const script = { keys: [DUE, ...ids.map((id) => ROOM_PREFIX + id)], arguments: ids };
    existing.push(...((await run((client) => client.eval(KEEP_EXISTING, script))) as string[]));
  }
  return existing;
}
