import { Actor } from './actor.js';
import type { World } from './world.js';

const FIRST_SWEEP = 1024;

/** @internal Gives the same Actor for a handle each time, so that `===` and maps work. */
export class ActorTable {
  readonly #world: World;
  readonly #recent = new Map<bigint, Actor>();
  /** Events and restored worlds can still name these. */
  readonly #removed = new Map<bigint, WeakRef<Actor>>();
  #nextSweep = FIRST_SWEEP;

  constructor(world: World) {
    this.#world = world;
  }

  get(handle: bigint): Actor {
    let actor = this.#recent.get(handle);
    if (!actor) {
      this.#sweepIfDue();
      actor = this.#removed.get(handle)?.deref() ?? new Actor(this.#world, handle);
      this.#removed.delete(handle);
      this.#recent.set(handle, actor);
    }
    return actor;
  }

  #sweepIfDue(): void {
    if (this.#recent.size < this.#nextSweep) {
      return;
    }
    for (const [handle, actor] of this.#removed) {
      if (!actor.deref()) {
        this.#removed.delete(handle);
      }
    }
    for (const [handle, actor] of this.#recent) {
      if (!actor.exists()) {
        this.#recent.delete(handle);
        this.#removed.set(handle, new WeakRef(actor));
      }
    }
    this.#nextSweep = FIRST_SWEEP + 2 * this.#recent.size + Math.ceil(this.#removed.size / 2);
  }
}
