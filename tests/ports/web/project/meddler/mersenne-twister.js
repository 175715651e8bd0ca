const SIZE = 624;
const SHIFT = 397;

/** Gives a function whose numbers are those of C++'s std::mt19937. */
export function mersenneTwister(seed) {
  const state = new Uint32Array(SIZE).fill(seed);
  for (let at = 1; at < SIZE; ++at) {
    state[at] = Math.imul(1812433253, state[at - 1] ^ (state[at - 1] >>> 30)) + at;
  }
  let at = 0;
  return () => {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % SIZE] & 0x7fffffff);
    let bits = state[(at + SHIFT) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[at] = bits;
    at = (at + 1) % SIZE;
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return (bits ^ (bits >>> 18)) >>> 0;
  };
}
