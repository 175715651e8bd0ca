import type { Actor } from './actor.js';
import { KinespriteError } from './error.js';
import type { Pack } from './pack.js';
import { type Blend, blends, type Color } from './types.js';
import { whole } from './wasm/arguments.js';
import type { Memory } from './wasm/memory.js';
import type { World } from './world.js';

/** Where a vertex's parts lie, in bytes: two floats, two floats, and four bytes of straight tint. */
export const vertexLayout = { stride: 20, position: 0, uv: 8, tint: 16 } as const;

const SOURCE_BYTES = 16;
const FLASH_BYTES = 16;

/** The two triangles of each of that many quads. */
export function quadIndices(quadCount: number): Uint32Array<ArrayBuffer> {
  const indices = new Uint32Array(6 * quadCount);
  for (let at = 0, first = 0; at < indices.length; at += 6, first += 4) {
    indices[at] = indices[at + 3] = first;
    indices[at + 1] = first + 1;
    indices[at + 2] = indices[at + 4] = first + 2;
    indices[at + 5] = first + 3;
  }
  return indices;
}

/** A run of quads that take one draw call. */
export interface Batch {
  /** In a `DrawList`, the pages of several packs are numbered in turn, from the oldest pack on. */
  page: number;
  firstQuad: number;
  quadCount: number;
}

export interface ViewBatch extends Batch {
  pack: Pack;
  blend: Blend;
}

export interface QuadSource {
  /** For a piece, the actor that threw it off, which may have gone. */
  actor: Actor;
  depth: number;
  flash: Color;
}

/**
 * Quads from back to front, until the world's next draw. The arrays are windows on the runtime's own
 * memory, which any call may move, so ask for them just before you use them.
 */
export class Quads {
  readonly quadCount: number;
  readonly #world: World;
  readonly #drawNumber: number;
  readonly #first: number;

  /** @internal */
  constructor(world: World, first: number, count: number) {
    this.quadCount = count;
    this.#world = world;
    this.#drawNumber = world.drawCount;
    this.#first = first;
  }

  /** Four for each quad, clockwise from the art's top left, as `vertexLayout` says. */
  get vertices(): Float32Array<ArrayBuffer> {
    return new Float32Array(this.memory.bytes.buffer, this.#first, this.quadCount * vertexLayout.stride);
  }

  /** @internal */
  protected get memory(): Memory {
    this.#world.allocation.check();
    if (this.#drawNumber !== this.#world.drawCount) {
      throw new KinespriteError('destroyed', 'a later draw has replaced these quads');
    }
    return this.#world.allocation.runtime.memory;
  }
}

/** All that is visible, without flashes or blend modes. */
export class DrawList extends Quads {
  readonly batches: Batch[];

  /** @internal */
  constructor(world: World, memory: Memory, at: number) {
    super(world, memory.uint(at), memory.uint(at + 4));
    this.batches = memory.list(memory.uint(at + 8), memory.uint(at + 12), 12, (batch) => ({
      page: memory.int(batch), firstQuad: memory.uint(batch + 4), quadCount: memory.uint(batch + 8),
    }));
  }
}

/** What a camera sees. */
export class View extends Quads {
  readonly batches: ViewBatch[];
  readonly #world: World;
  readonly #sources: number;

  /** @internal */
  constructor(world: World, memory: Memory, at: number) {
    super(world, memory.uint(at), memory.uint(at + 8));
    this.#world = world;
    this.#sources = memory.uint(at + 4);
    this.batches = memory.list(memory.uint(at + 12), memory.uint(at + 16), 20, (batch) => ({
      pack: world.packAt(memory.uint(batch)),
      page: memory.int(batch + 4),
      blend: memory.choice(batch + 8, blends),
      firstQuad: memory.uint(batch + 12),
      quadCount: memory.uint(batch + 16),
    }));
  }

  /** The red, green, blue and strength of the flash at each vertex. */
  get flashes(): Uint8Array<ArrayBuffer> {
    const { memory, quadCount } = this;
    const first = this.#world.flashRoom.reserve(quadCount * FLASH_BYTES);
    this.#world.allocation.runtime.c.spreadFlashes(this.#sources, quadCount, first);
    return new Uint8Array(memory.bytes.buffer, first, quadCount * FLASH_BYTES);
  }

  source(quad: number): QuadSource {
    const { memory } = this;
    const at = this.#sources + whole('quad', quad, this.quadCount - 1) * SOURCE_BYTES;
    return {
      actor: this.#world.actor(memory.handle(at)),
      depth: memory.float(at + 8),
      flash: memory.color(at + 12),
    };
  }
}
