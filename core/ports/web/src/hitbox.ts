import type { Point, Rect } from './types.js';
import { loadedRuntime } from './wasm/loading.js';
import type { Memory } from './wasm/memory.js';

export interface Hitbox {
  name: string;
  corners: [Point, Point, Point, Point];
  bounds: Rect;
}

/** @internal */
export const HITBOX_BYTES = 52;

/** @internal */
export function readHitbox(memory: Memory, at: number): Hitbox {
  return {
    name: memory.text(at) ?? '',
    corners: [memory.point(at + 4), memory.point(at + 12), memory.point(at + 20), memory.point(at + 28)],
    bounds: memory.rect(at + 36),
  };
}

function writeHitbox(memory: Memory, at: number, { corners: [a, b, c, d], bounds }: Hitbox): number {
  memory.setInts(at, 0);
  memory.setFloats(at + 4, a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y,
    bounds.left, bounds.top, bounds.right, bounds.bottom);
  return at;
}

/** Whether they share any area, however they are turned. False if either is missing. */
export function overlap(first: Hitbox | undefined, second: Hitbox | undefined): boolean {
  if (!first || !second) {
    return false;
  }
  const { c, memory, input } = loadedRuntime();
  return c.ks_hitboxes_overlap(
    writeHitbox(memory, input, first), writeHitbox(memory, input + HITBOX_BYTES, second)) !== 0;
}
