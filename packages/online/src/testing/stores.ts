import { onTestFinished } from 'vitest';
import type { RoomStore } from '../stores/store.js';
import { createDatabase, openStore, type Database, type Kind } from './databases.js';

/** A database that is removed when the test ends. */
export async function databaseForTest(kind: Kind, redisSettings?: object): Promise<Database> {
  const database = await createDatabase(kind, redisSettings);
  onTestFinished(database.remove);
  return database;
}

/** A store that is closed when the test ends. */
export function storeForTest(address: string): RoomStore {
  const store = openStore(address);
  onTestFinished(store.close);
  return store;
}
