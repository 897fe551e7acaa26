import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** Whether a value tells one player from another. As text, every object would be the same one. */
export const isIdentity = (value: unknown): value is string | number =>
  typeof value === 'string' ? value !== '' : Number.isFinite(value);

/** What is stored in place of a player's key. */
export const hashOf = (key: string): string => bytesToHex(sha256(utf8ToBytes(key)));

/** 128 random bits, in letters and digits, which no chat app cuts off a link. */
export const newId = (): string => BigInt(`0x${bytesToHex(randomBytes(16))}`).toString(36);

/** For the computer's moves. What `Math.random` will give can be worked out from what it gave. */
export const unpredictable = (): number =>
  (crypto.getRandomValues(new Uint32Array(1))[0] as number) / 2 ** 32;
