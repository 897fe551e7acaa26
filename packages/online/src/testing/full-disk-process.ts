// Leaves expired rooms on a small disk, all but fills it, and writes on after a restart.
import assert from 'node:assert';
import { statfsSync, writeFileSync } from 'node:fs';
import { sqliteRooms } from '../stores/sqlite.js';

const [disk = '', freeKb] = process.argv.slice(2);
const old = sqliteRooms(`${disk}/games.db`);
const room = { version: 1, text: 'x'.repeat(1000) };
await Promise.all(Array.from({ length: 300 }, (_, index) => old.write(`${index}`, room, 0)));
const { bavail, bsize } = statfsSync(disk);
writeFileSync(`${disk}/filler`, Buffer.alloc(bavail * bsize - Number(freeKb) * 1024));

const store = sqliteRooms(`${disk}/games.db`);
for (let version = 1; version <= 30; version++) {
  assert(await store.write('live', { version, text: 'x' }, Infinity));
}
