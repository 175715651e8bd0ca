/// <reference lib="esnext.disposable" preserve="true" />

import { KinespriteError } from './error.js';
import { type Alpha, alphas, type Bytes, type Kind, kinds } from './types.js';
import { Allocation } from './wasm/allocation.js';
import { bytesOf, choice, whole } from './wasm/arguments.js';
import { loadRuntime } from './wasm/loading.js';
import { secondsOf } from './wasm/memory.js';
import type { Runtime } from './wasm/runtime.js';

export interface Page {
  width: number;
  height: number;
  /** Top row first. It is your own copy. */
  rgba: Uint8Array<ArrayBuffer>;
}

/** Checks and copies the bytes of a .kspack file. */
export async function loadPack(bytes: Bytes): Promise<Pack> {
  const runtime = await loadRuntime();
  const { c, memory, output } = runtime;
  const stackTop = c.__stack_pointer.value;
  runtime.feed(bytesOf(bytes), (address, size, reason) => {
    try {
      return c.ks_pack_load(address, size, output, reason);
    } catch (error) {
      // Loading is the deepest recursion, and some workers have little stack. Firefox has its own error.
      if (!(error instanceof Error) || !['RangeError', 'InternalError'].includes(error.name)) {
        throw error;
      }
      c.__stack_pointer.value = stackTop;
      throw new KinespriteError('limit', 'the pack is nested too deeply for this thread\'s stack');
    }
  });
  return new Pack(new Allocation(runtime, 'pack', memory.uint(output), c.ks_pack_destroy));
}

/** The art and animations of a .kspack file. Any number of worlds may share it. */
export class Pack {
  /** @internal */
  readonly allocation: Allocation;
  readonly #runtime: Runtime;

  /** @internal */
  constructor(allocation: Allocation) {
    this.allocation = allocation;
    this.#runtime = allocation.runtime;
    allocation.belongTo(this);
  }

  count(kind: Kind): number {
    return this.#runtime.c.ks_pack_count(this.allocation.address, choice('kind', kind, kinds));
  }

  /** Undefined for a page or a bad index. */
  name(kind: Kind, index: number): string | undefined {
    const { c, memory } = this.#runtime;
    const name = c.ks_pack_name(this.allocation.address, choice('kind', kind, kinds),
      index === (index | 0) ? index : -1);
    return name === 0 ? undefined : memory.string(name >>> 0);
  }

  names(kind: Exclude<Kind, 'page'>): string[] {
    return Array.from({ length: this.count(kind) }, (_, index) => this.name(kind, index) ?? '');
  }

  /** The index of the first with that name, or -1. */
  find(kind: Kind, name: string): number {
    return this.#runtime.c.ks_pack_find(this.allocation.address, choice('kind', kind, kinds),
      this.#runtime.text(name));
  }

  /** Of a clip, animation or character: Infinity if it never ends, undefined if there is none. */
  duration(name: string): number | undefined {
    const ticks = this.#runtime.c.ks_pack_duration(this.allocation.address, this.#runtime.text(name));
    return ticks < 0 ? undefined : secondsOf(ticks);
  }

  /** The file name of the sound that the artist gave to events of that name. */
  eventSound(event: string): string | undefined {
    return this.name('sound',
      this.#runtime.c.ks_pack_event_sound(this.allocation.address, this.#runtime.text(event)));
  }

  /** The slot that a skin is worn in. */
  skinSlot(skin: string): string | undefined {
    return this.name('slot',
      this.#runtime.c.ks_pack_skin_slot(this.allocation.address, this.find('skin', skin)));
  }

  pageSize(index: number): { width: number; height: number } {
    const { c, memory, output } = this.#runtime;
    this.#runtime.check(
      c.ks_pack_page_size(this.allocation.address, whole('page', index), output, output + 4));
    return { width: memory.int(output), height: memory.int(output + 4) };
  }

  /** Decodes a page. */
  page(index: number, alpha: Alpha = 'straight'): Page {
    const runtime = this.#runtime;
    const { width, height } = this.pageSize(index);
    const size = width * height * 4;
    return runtime.withRoom(size, (pixels) => {
      runtime.check(runtime.c.ks_pack_read_page(
        this.allocation.address, index, choice('alpha', alpha, alphas), pixels, size));
      return { width, height, rgba: runtime.memory.bytes.slice(pixels, pixels + size) };
    });
  }

  /** Frees it, and its textures, as soon as no world uses it. */
  destroy(): void {
    this.allocation.disown();
  }

  [Symbol.dispose](): void {
    this.destroy();
  }
}
