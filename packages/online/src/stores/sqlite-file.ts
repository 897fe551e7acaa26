// Nothing here prepares a statement, since libsql cannot close a file that has one.
import Database from 'libsql';
import { existsSync, realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { RoomError } from '../error.js';

const OUR_ROOMS = 'SELECT id, version, expires, room FROM rooms LIMIT 0';
const DUE_COLUMN = 'SELECT due FROM rooms LIMIT 0';
/** `exec` returns no rows, so this fails on the first table that is not ours: SQL is never JSON. */
const NO_OTHER_TABLES = `
  SELECT json(sql) FROM sqlite_schema WHERE tbl_name != 'rooms' AND name NOT GLOB 'sqlite_*'`;

/** `BEGIN` alone takes no lock. */
export const TO_READ = 'BEGIN; PRAGMA schema_version';
export const TO_WRITE = 'BEGIN EXCLUSIVE';

export function inTransaction<Result>(
  database: Database.Database,
  begin: string,
  work: () => Result,
): Result {
  try {
    // The lock comes first: libsql leaves a statement that met one running, which keeps the file locked.
    database.exec(begin);
    const result = work();
    database.exec('COMMIT');
    return result;
  } finally {
    // After some errors, such as a full disk, SQLite has rolled back already.
    if (database.inTransaction) database.exec('ROLLBACK');
  }
}

function passes(database: Database.Database, check: string): boolean {
  try {
    database.exec(check);
    return true;
  } catch (error) {
    if (/no such (table|column)|malformed JSON/.test(`${error}`)) return false;
    throw error;
  }
}

function refuse(path: string): never {
  const message = `${path} is another program's database. Give sqliteRooms a file of its own.`;
  throw new RoomError('server-error', message);
}

/** A host's files. Closing one would drop the host's locks on it too, and may delete its WAL. */
const leftOpen = new Set<Database.Database>();

/**
 * Two copies of SQLite in one process do not see each other's locks. Ours would take a WAL that the
 * host is using for the remains of a crash, and delete it. So this looks in a way that cannot write.
 */
function refuseForeignWal(path: string): void {
  const file = existsSync(path) && realpathSync(path);
  if (!file || !existsSync(`${file}-wal`)) return;
  const hasIndex = existsSync(`${file}-shm`);
  const look = new Database(`${pathToFileURL(file)}?mode=ro&readonly_shm=${hasIndex}`);
  if (!passes(look, OUR_ROOMS)) {
    leftOpen.add(look);
    refuse(path);
  }
  look.close();
}

function migrate(database: Database.Database, path: string): void {
  const isShared = !passes(database, NO_OTHER_TABLES);
  const hasTables = isShared || passes(database, 'SELECT * FROM rooms LIMIT 0');
  if (hasTables && !passes(database, OUR_ROOMS)) refuse(path);

  if (isShared) leftOpen.add(database);
  else database.exec('PRAGMA journal_mode = DELETE');
  // Deleting the journal is what commits, and only EXTRA waits for the disk to have done that.
  // On macOS, only `fullfsync` gets past the disk's own cache.
  database.exec('PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON');
  if (passes(database, DUE_COLUMN)) return;
  inTransaction(database, TO_WRITE, () => {
    // Another process may have got the lock first.
    if (passes(database, DUE_COLUMN)) return;
    database.exec(`
      CREATE TABLE IF NOT EXISTS rooms (
        id TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        expires INTEGER NOT NULL,
        room TEXT NOT NULL
      );
      ALTER TABLE rooms ADD COLUMN due INTEGER;
      CREATE INDEX rooms_due ON rooms (due) WHERE due IS NOT NULL`);
  });
}

/** Closes a file, unless the host has tables in it. */
export function closeFile(database: Database.Database): void {
  if (!leftOpen.has(database)) database.close();
}

/** Opens a file that is empty or has rooms of ours, and brings it up to date. */
export function openFile(path: string): Database.Database {
  refuseForeignWal(path);
  const database = new Database(path);
  try {
    migrate(database, path);
    return database;
  } catch (error) {
    // Leaving WAL mode needs the file to itself, so two that kept it open would wait for ever.
    closeFile(database);
    throw error;
  }
}
