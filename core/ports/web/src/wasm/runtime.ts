import { type ErrorCode, KinespriteError } from '../error.js';
import { badArgument } from './arguments.js';
import type { Exports } from './exports.js';
import { Memory } from './memory.js';

export const Result = { ok: 0, staleActor: 2, notFound: 3, limit: 6 } as const;
const codes: ErrorCode[] = [
  'argument', 'stale-actor', 'not-found', 'bad-pack', 'newer-pack', 'limit', 'bad-save', 'newer-save',
];

const STRUCT_BYTES = 256;
/** More than any name that a pack can hold. */
const TEXT_BYTES = 4096;

export function outOfMemory(): KinespriteError {
  return new KinespriteError('out-of-memory',
    'the runtime ran out of memory, and all its packs and worlds are lost');
}

/** An instance of the WebAssembly, with room for the arguments and results of one call. */
export class Runtime {
  readonly memory: Memory;
  /** Where a call's struct of settings goes. */
  readonly input: number;
  /** Where a call writes its results. */
  readonly output: number;
  /** A call was abandoned half-way, so nothing in it can be trusted. */
  isLost = false;
  readonly #text: number;
  readonly #encoder = new TextEncoder();

  constructor(readonly c: Exports) {
    c._initialize();
    this.memory = new Memory(c.memory);
    this.input = this.allocate(STRUCT_BYTES);
    this.output = this.allocate(STRUCT_BYTES);
    this.#text = this.allocate(TEXT_BYTES);
  }

  allocate(size: number): number {
    const address = size < 2 ** 32 ? this.c.malloc(Math.max(size, 1)) >>> 0 : 0;
    if (address === 0) {
      throw new KinespriteError('limit', `there is no room for ${size} more bytes`);
    }
    return address;
  }

  withRoom<T>(size: number, use: (address: number) => T): T {
    const address = this.allocate(size);
    try {
      return use(address);
    } finally {
      if (!this.isLost) {
        this.c.free(address);
      }
    }
  }

  /** Calls a function that takes bytes, their size and a place for the reason of a refusal. */
  feed(bytes: Uint8Array, call: (address: number, size: number, reason: number) => number): void {
    const result = this.withRoom(bytes.length, (address) => {
      this.memory.bytes.set(bytes, address);
      return call(address, bytes.length, this.input);
    });
    if (result !== Result.ok) {
      throw this.#error(result, this.memory.string(this.memory.uint(this.input)));
    }
  }

  /** A C string that lasts until the next one. */
  text(text: string): number {
    if (typeof text !== 'string' || text.includes('\0')) {
      throw badArgument('a name must be a string without the character 0');
    }
    const room = this.memory.bytes.subarray(this.#text, this.#text + TEXT_BYTES);
    const { read, written } = this.#encoder.encodeInto(text, room);
    if (read < text.length || written === TEXT_BYTES) {
      throw badArgument('the name is too long');
    }
    room[written] = 0;
    return this.#text;
  }

  optionalText(text: string | undefined): number {
    return text === undefined ? 0 : this.text(text);
  }

  /** Throws unless the result is a success. `name` is what the call was to look up. */
  check(result: number, name?: string): void {
    if (result !== Result.ok) {
      const reason = this.memory.string(this.c.ks_result_text(result));
      throw this.#error(result, name === undefined ? reason : `${reason}: "${name}"`);
    }
  }

  #error(result: number, reason: string): KinespriteError {
    return new KinespriteError(codes[result - 1] ?? 'argument', reason);
  }
}
