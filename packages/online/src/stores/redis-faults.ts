import { RoomError } from '../error.js';

/** The faults that waiting will not mend, by what Redis or Node says, and what to tell the host. */
const LASTING: [RegExp, string][] = [
  [/^(MOVED|CROSSSLOT|CLUSTERDOWN)|not allowed in cluster mode/, 'Redis Cluster is not supported.'],
  // Within a script, the wording depends on the version of Redis.
  [/^NOPERM|ACL failure|user executing the script/, 'The Redis user lacks a permission.'],
  [/DB index/, 'Redis has no database with that number.'],
  [/unknown (Redis )?command/i, 'Redis lacks a command that the store needs.'],
  [/WRONGTYPE/, "Something else in Redis uses a key with the store's prefix."],
  [/^DENIED/, 'Redis is in protected mode, and refuses other machines.'],
  [/certificate/, 'A certificate was refused on connecting to Redis.'],
];

/** Makes a `server-error` of a fault that will not pass. Any other is worth another try. */
export function explain(error: Error): Error {
  if (/AUTH|WRONGPASS|invalid password/.test(error.message)) {
    // The cause is left out, since Redis may quote the password in it.
    return new RoomError('server-error', 'The password for Redis is wrong or missing.');
  }
  const [, message] = LASTING.find(([words]) => words.test(error.message)) ?? [];
  return message ? new RoomError('server-error', message, { cause: error }) : error;
}
