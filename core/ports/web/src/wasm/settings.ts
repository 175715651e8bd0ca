// Each function lays out one settings struct of kinesprite.h, and returns its address.

import type {
  AttachOptions, PathOptions, PlayOptions, SpawnOptions, ViewOptions, WorldOptions,
} from '../options.js';
import { endings, entries, inheritances, motions, Pass } from '../types.js';
import { choice, unsigned, whole } from './arguments.js';
import type { Runtime } from './runtime.js';

const DEFAULT_LIMIT = 4_000_000;

export function worldSettings({ memory, input }: Runtime, options: WorldOptions): number {
  memory.setInts(input, 24,
    unsigned('maxActors', options.maxActors ?? DEFAULT_LIMIT),
    unsigned('maxEvents', options.maxEvents ?? DEFAULT_LIMIT),
    options.snapToPixels ? 1 : 0, options.lifeEvents ? 1 : 0,
    unsigned('maxPieces', options.maxPieces ?? DEFAULT_LIMIT));
  return input;
}

export function spawnSettings(runtime: Runtime, options: SpawnOptions): number {
  const { c, memory, input } = runtime;
  memory.setInts(input, 40);
  memory.setFloats(input + 4, options.x ?? 0, options.y ?? 0, options.depth ?? 0);
  memory.setInts(input + 16, runtime.optionalText(options.play));
  memory.setTicks(input + 24, c.ks_seconds(options.start ?? 0));
  memory.setInts(input + 32, options.removeWhenFinished ? 1 : 0);
  return input;
}

export function playSettings({ c, memory, input }: Runtime, options: PlayOptions): number {
  memory.setInts(input, 32, whole('layer', options.layer ?? 0));
  memory.setTicks(input + 8, c.ks_seconds(options.start ?? 0));
  memory.setInts(input + 16,
    choice('entry', options.entry ?? 'if-new', entries),
    choice('ending', options.ending ?? 'by-layer', endings),
    choice('motion', options.motion ?? 'adds', motions), 0);
  return input;
}

export function pathSettings(
  { memory, input }: Runtime, points: number, pointCount: number, options: PathOptions,
): number {
  memory.setInts(input, 24, points, pointCount);
  memory.setFloats(input + 12, options.speed ?? 100);
  memory.setInts(input + 16, options.curved ? 1 : 0, options.facesDirection ? 1 : 0);
  return input;
}

export function attachSettings(runtime: Runtime, options: AttachOptions): number {
  const { memory, input } = runtime;
  const inherit = (options.inherit ?? inheritances)
    .reduce((mask, part) => mask | (1 << choice('inherit', part, inheritances)), 0);
  memory.setInts(input, 32);
  memory.setFloats(input + 4, options.x ?? 0, options.y ?? 0);
  memory.setInts(input + 12, runtime.optionalText(options.socket), options.behind ? 1 : 0, inherit,
    options.outlivesParent ? 1 : 0);
  memory.setFloats(input + 28, options.velocityShare ?? 0.5);
  return input;
}

export function viewSettings({ memory, input }: Runtime, { passes, bounds }: ViewOptions): number {
  const size = 12;
  memory.setInts(input, size, unsigned('passes', passes ?? Pass.world), bounds ? input + size : 0);
  if (bounds) {
    memory.setFloats(input + size, bounds.left, bounds.top, bounds.right, bounds.bottom);
  }
  return input;
}
