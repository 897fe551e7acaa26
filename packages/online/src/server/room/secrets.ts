import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { LRUCache } from 'lru-cache';

/** Whether a value tells one player from another. As text, every object would be the same one. */
export const isIdentity = (value: unknown): value is string | number =>
  typeof value === 'string' ? value !== '' : Number.isFinite(value);

/** Every request brings its key, so the latest hashes are kept, within about 2 MB. */
const hashes = new LRUCache<string, string>({
  maxSize: 2_000_000,
  sizeCalculation: (_hash, key) => 200 + key.length,
  memoMethod: (key) => bytesToHex(sha256(utf8ToBytes(key))),
});

/** What is stored in place of a player's key. */
export const hashOf = (key: string): string => hashes.memo(key);

/** 128 random bits, in letters and digits, which no chat app cuts off a link. */
export const newId = (): string => BigInt(`0x${bytesToHex(randomBytes(16))}`).toString(36);

/** For the computer's moves. What `Math.random` will give can be worked out from what it gave. */
export const unpredictable = (): number =>
  (crypto.getRandomValues(new Uint32Array(1))[0] as number) / 2 ** 32;
