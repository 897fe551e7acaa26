/** 2 ** 32 divided by the golden ratio, the usual step between states. */
const STEP = 0x9e3779b9;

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
  // Hash the seed's text: cut to 32 bits, 0.5 and 2 ** 40 would both be the same seed as 0.
  let state = 0;
  for (const character of `${seed}`) state = scramble(state + character.charCodeAt(0));
  state = scramble(state + round);
  return () => {
    state += STEP;
    return scramble(state) / 2 ** 32;
  };
}
