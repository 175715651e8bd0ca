import { type Quads, vertexLayout } from '../drawing.js';
import type { Rect } from '../types.js';

/** Takes x, y to a x + c y + tx, b x + d y + ty. */
export interface Affine { a: number; b: number; c: number; d: number; tx: number; ty: number }

/** The part of a world that lands between -1 and 1. Undefined if the world is squashed flat. */
export function visibleBounds({ a, b, c, d, tx, ty }: Affine): Rect | undefined {
  const determinant = a * d - b * c;
  const x = (c * ty - d * tx) / determinant;
  const y = (b * tx - a * ty) / determinant;
  const reachX = (Math.abs(c) + Math.abs(d)) / Math.abs(determinant);
  const reachY = (Math.abs(a) + Math.abs(b)) / Math.abs(determinant);
  return Number.isFinite(x + y + reachX + reachY)
    ? { left: x - reachX, top: y - reachY, right: x + reachX, bottom: y + reachY } : undefined;
}

/** The smallest rectangle that holds them, or the origin if there are none. */
export function boundsOf({ vertices, quadCount }: Quads): Rect {
  const far = quadCount === 0 ? 0 : Infinity;
  const bounds = { left: far, top: far, right: 0 - far, bottom: 0 - far };
  for (let at = 0; at < vertices.length; at += vertexLayout.stride / vertices.BYTES_PER_ELEMENT) {
    const x = vertices[at] ?? 0;
    const y = vertices[at + 1] ?? 0;
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}
