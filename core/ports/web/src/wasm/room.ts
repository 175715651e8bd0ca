import type { Runtime } from './runtime.js';

/** A block of the module's memory that is reused, and grows when it must. */
export class Room {
  readonly #runtime: Runtime;
  #address = 0;
  #size = 0;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** What it held is lost if it grows. */
  reserve(size: number): number {
    if (size > this.#size) {
      this.free();
      this.#address = this.#runtime.allocate(2 * size);
      this.#size = 2 * size;
    }
    return this.#address;
  }

  free(): void {
    if (!this.#runtime.isLost) {
      this.#runtime.c.free(this.#address);
    }
    this.#address = this.#size = 0;
  }
}
