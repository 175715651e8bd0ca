import type { Color, Point, Rect } from '../types.js';

const TICKS_PER_SECOND = 705_600_000;
const ENDLESS = 2n ** 63n - 1n;

export function secondsOf(ticks: bigint): number {
  return ticks === ENDLESS ? Infinity : Number(ticks) / TICKS_PER_SECOND;
}

/** Reads and writes C's types in a module's memory, however that has grown. */
export class Memory {
  readonly #memory: WebAssembly.Memory;
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  #bytes: Uint8Array<ArrayBuffer>;
  #view: DataView;

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
    this.#bytes = new Uint8Array(memory.buffer);
    this.#view = new DataView(memory.buffer);
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    this.#followGrowth();
    return this.#bytes;
  }

  get view(): DataView {
    this.#followGrowth();
    return this.#view;
  }

  int(at: number): number { return this.view.getInt32(at, true); }
  /** Also a pointer or a size. */
  uint(at: number): number { return this.view.getUint32(at, true); }
  flag(at: number): boolean { return this.int(at) !== 0; }
  float(at: number): number { return this.view.getFloat32(at, true); }
  handle(at: number): bigint { return this.view.getBigUint64(at, true); }
  user(at: number): number { return this.uint(at) + this.uint(at + 4) * 2 ** 32; }
  seconds(at: number): number { return secondsOf(this.view.getBigInt64(at, true)); }
  point(at: number): Point { return { x: this.float(at), y: this.float(at + 4) }; }

  rect(at: number): Rect {
    return {
      left: this.float(at), top: this.float(at + 4),
      right: this.float(at + 8), bottom: this.float(at + 12),
    };
  }

  color(at: number): Color {
    const bits = this.uint(at);
    return { r: bits & 255, g: (bits >> 8) & 255, b: (bits >> 16) & 255, a: bits >>> 24 };
  }

  choice<T>(at: number, choices: readonly T[]): T {
    return choices[this.int(at)] as T;
  }

  /** The C string that starts at this address. */
  string(start: number): string {
    const { bytes } = this;
    return this.#decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
  }

  /** The C string, or null, that a field points to. */
  text(at: number): string | undefined {
    const start = this.uint(at);
    return start === 0 ? undefined : this.string(start);
  }

  list<T>(first: number, count: number, size: number, read: (at: number, index: number) => T): T[] {
    const items: T[] = [];
    for (let index = 0; index < count; ++index) {
      items.push(read(first + index * size, index));
    }
    return items;
  }

  setInts(at: number, ...values: number[]): void {
    values.forEach((value, index) => { this.view.setInt32(at + 4 * index, value, true); });
  }

  setFloats(at: number, ...values: number[]): void {
    values.forEach((value, index) => { this.view.setFloat32(at + 4 * index, value, true); });
  }

  setTicks(at: number, ticks: bigint): void {
    this.view.setBigInt64(at, ticks, true);
  }

  // Growth empties every view of the old buffer.
  #followGrowth(): void {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.#memory.buffer);
      this.#view = new DataView(this.#memory.buffer);
    }
  }
}
