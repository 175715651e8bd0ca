// Decodes the .lzma format. The runtime is a fifth smaller in it than in any that browsers decode.
// A library for it, such as lzma1 at 13 kB gzipped, would take most of that saving back.

const HEADER_BYTES = 13;

// Where each group of probabilities starts.
const IS_MATCH = 0;
const IS_REPEAT = 0x100;
const IS_OLDER = 0x110;
const IS_LONG_REPEAT = 0x200;
const SLOT = 0x300;
const NEAR_DISTANCE = 0x400;
const ALIGNMENT = 0x480;
const MATCH_LENGTH = 0x500;
const REPEAT_LENGTH = 0x700;
const LITERAL = 0x900;

class RangeDecoder {
  readonly #input: Uint8Array;
  readonly #odds: Uint16Array;
  #at = HEADER_BYTES + 5;
  #range = 2 ** 32 - 1;
  #code: number;

  constructor(input: Uint8Array, contexts: number) {
    this.#input = input;
    this.#odds = new Uint16Array(contexts).fill(1024);
    this.#code = new DataView(input.buffer, input.byteOffset).getUint32(HEADER_BYTES + 1);
  }

  bit(context: number): number {
    const odds = this.#odds[context] ?? 0;
    const bound = (this.#range >>> 11) * odds;
    const bit = this.#code < bound ? 0 : 1;
    this.#odds[context] = bit ? odds - (odds >> 5) : odds + ((2048 - odds) >> 5);
    this.#narrow(bit ? bound : 0, bit ? this.#range - bound : bound);
    return bit;
  }

  evenBits(count: number): number {
    let value = 0;
    for (; count > 0; --count) {
      const half = this.#range >>> 1;
      const bit = this.#code < half ? 0 : 1;
      this.#narrow(bit * half, half);
      value = 2 * value + bit;
    }
    return value;
  }

  highBitsFirst(tree: number, count: number): number {
    let node = 1;
    while (node >> count === 0) {
      node = 2 * node + this.bit(tree + node);
    }
    return node - (1 << count);
  }

  lowBitsFirst(tree: number, count: number): number {
    const reversed = this.highBitsFirst(tree, count);
    let value = 0;
    for (let place = 0; place < count; ++place) {
      value = 2 * value + ((reversed >> place) & 1);
    }
    return value;
  }

  #narrow(start: number, range: number): void {
    this.#code -= start;
    this.#range = range;
    if (range < 2 ** 24) {
      this.#range *= 256;
      this.#code = this.#code * 256 + (this.#input[this.#at++] ?? 0);
    }
  }
}

/** After a match, a literal is coded beside the byte that would have continued it, until they differ. */
function readLiteral(decoder: RangeDecoder, tree: number, expected: number | undefined): number {
  let node = 1;
  for (let place = 7; place >= 0; --place) {
    const guess = expected === undefined ? -1 : (expected >> place) & 1;
    const bit = decoder.bit(tree + ((guess + 1) << 8) + node);
    expected = bit === guess ? expected : undefined;
    node = 2 * node + bit;
  }
  return node & 255;
}

function readLength(decoder: RangeDecoder, group: number): number {
  return !decoder.bit(group) ? 2 + decoder.highBitsFirst(group + 8, 3)
    : !decoder.bit(group + 1) ? 10 + decoder.highBitsFirst(group + 16, 3)
      : 18 + decoder.highBitsFirst(group + 256, 8);
}

/** One less than how far back a match starts. */
function readDistance(decoder: RangeDecoder, length: number): number {
  const slot = decoder.highBitsFirst(SLOT + 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) {
    return slot;
  }
  const bits = (slot >> 1) - 1;
  const base = (2 + (slot & 1)) * 2 ** bits;
  return base + (slot < 14 ? decoder.lowBitsFirst(NEAR_DISTANCE + base - slot, bits)
    : 16 * decoder.evenBits(bits - 4) + decoder.lowBitsFirst(ALIGNMENT, 4));
}

/** Takes only our own data, which `xz` has made with lp=0 and pb=0. */
export function decompress(input: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const contextBits = input[0] ?? 0;
  const decoder = new RangeDecoder(input, LITERAL + (0x300 << contextBits));
  const output = new Uint8Array(size);
  const distances = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < size;) {
    const followsMatch = state >= 7;
    if (!decoder.bit(IS_MATCH + state)) {
      const tree = LITERAL + 0x300 * ((output[at - 1] ?? 0) >> (8 - contextBits));
      output[at] = readLiteral(decoder, tree, followsMatch ? output[at - 1 - (distances[0] ?? 0)] : undefined);
      ++at;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let length = 1;
    if (!decoder.bit(IS_REPEAT + state)) {
      length = readLength(decoder, MATCH_LENGTH);
      distances.pop();
      distances.unshift(readDistance(decoder, length));
      state = followsMatch ? 10 : 7;
    } else {
      let age = 0;
      while (age < 3 && decoder.bit(IS_OLDER + 16 * age + state)) {
        ++age;
      }
      distances.unshift(...distances.splice(age, 1));
      const isLong = age > 0 || decoder.bit(IS_LONG_REPEAT + state);
      length = isLong ? readLength(decoder, REPEAT_LENGTH) : length;
      state = followsMatch ? 11 : isLong ? 8 : 9;
    }
    for (const back = 1 + (distances[0] ?? 0); length > 0; --length, ++at) {
      output[at] = output[at - back] ?? 0;
    }
  }
  return output;
}
