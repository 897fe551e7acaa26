/** The 32-bit finaliser of MurmurHash3: each input bit affects every output bit. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/**
 * Random numbers in [0, 1) for one round. They follow from the seed and the round alone, so
 * there is no generator state to keep.
 */
export function seededRandom(seed: number, round: number): () => number {
  // Read as text, so that 0.5 and 2 ** 40 are seeds of their own.
  let state = 0;
  for (const character of `${seed}`) state = scramble(state + character.charCodeAt(0));
  state = scramble(state + round);
  return () => scramble((state += 0x9e3779b9)) / 2 ** 32;
}
