import { type Hitbox, HITBOX_BYTES, readHitbox } from './hitbox.js';
import type { AttachOptions, PathOptions, PlayOptions } from './options.js';
import { type ActorState, readState, STATE_BYTES } from './state.js';
import type { Color, Point } from './types.js';
import { badArgument, unsigned, whole } from './wasm/arguments.js';
import type { Exports } from './wasm/exports.js';
import { Result, type Runtime } from './wasm/runtime.js';
import { attachSettings, pathSettings, playSettings } from './wasm/settings.js';
import type { World } from './world.js';

export interface Socket extends Point {
  /** Where the socket's right-hand side points. */
  angle: number;
  behind: boolean;
}

type ActorFunction = Exports['ks_actor_remove'];

/**
 * One sprite in a world. Angles are degrees clockwise. Once it is removed, reading it gives nothing,
 * and changing it throws.
 */
export class Actor {
  readonly world: World;
  /** Names it in a saved world; `world.actor(handle)` gives it back. */
  readonly handle: bigint;
  readonly #runtime: Runtime;
  readonly #c: Exports;

  /** @internal */
  constructor(world: World, handle: bigint) {
    this.world = world;
    this.handle = handle;
    this.#runtime = world.allocation.runtime;
    this.#c = this.#runtime.c;
  }

  exists(): boolean { return !this.world.destroyed && this.#call(this.#c.ks_actor_exists) !== 0; }
  /** Each attached child goes too or is released, as its attachment says. */
  remove(): void { this.#change(this.#c.ks_actor_remove); }

  /** The base pose, to which animations add. An attached child's is relative to where it hangs. */
  setPosition(x: number, y: number): this { return this.#change(this.#c.ks_actor_set_position, x, y); }
  /** Pixels a second. The world moves the actor, and released children take a share. */
  setVelocity(x: number, y: number): this { return this.#change(this.#c.ks_actor_set_velocity, x, y); }
  /** For an actor that you move yourself: it moves nothing, but released children take a share. */
  declareVelocity(x: number, y: number): this { return this.#change(this.#c.ks_actor_declare_velocity, x, y); }
  /** The point of the art, measured from the artist's origin, that sits at the position. */
  setOrigin(x: number, y: number): this { return this.#change(this.#c.ks_actor_set_origin, x, y); }
  setRotation(degrees: number): this { return this.#change(this.#c.ks_actor_set_rotation, degrees); }
  setScale(x: number, y = x): this { return this.#change(this.#c.ks_actor_set_scale, x, y); }
  /** Mirrors frames, sockets, hitboxes, children and the animations' motion. */
  setFlip(x: boolean, y = false): this { return this.#change(this.#c.ks_actor_set_flip, x ? 1 : 0, y ? 1 : 0); }
  setVisible(visible: boolean): this { return this.#change(this.#c.ks_actor_set_visible, visible ? 1 : 0); }
  setDepth(depth: number): this { return this.#change(this.#c.ks_actor_set_depth, depth); }
  /** A mask of `Pass` values. It starts as 0, which means its parent's, or else `Pass.world`. */
  setPasses(passes: number): this { return this.#change(this.#c.ks_actor_set_passes, unsigned('passes', passes)); }
  /** Playback speed from 0 to 1000, for the actor and the children attached to it. */
  setSpeed(speed: number): this { return this.#change(this.#c.ks_actor_set_speed, speed); }
  /** A survivor gets the remove-parent event but stays. */
  setSurvives(survives: boolean): this { return this.#change(this.#c.ks_actor_set_survives, survives ? 1 : 0); }
  /** Decides its shakes and pieces. The first play with seed 0 is what the editor shows. */
  setSeed(seed: number): this { return this.#change(this.#c.ks_actor_set_seed, unsigned('seed', seed)); }

  /** Each part runs from 0 to 255, and is 255 if you leave it out. */
  setTint({ r = 255, g = 255, b = 255, a = 255 }: Partial<Color>): this {
    const { memory, input } = this.#runtime;
    memory.bytes.set([r, g, b, a].map((part) => whole('a tint\'s part', Math.round(part), 255)), input);
    return this.#change(this.#c.ks_actor_set_tint, input);
  }

  /** A whole number of your own, such as an entity's id. It comes back in events. */
  setUser(user: number): this {
    const number = BigInt(whole('user', user, Number.MAX_SAFE_INTEGER));
    this.#runtime.check(this.#c.ks_actor_set_user(this.world.allocation.address, this.handle, number));
    return this;
  }

  /** Plays in place of what the layer has, and gives the play's id. It is safe to call on every frame. */
  start(name: string, options: PlayOptions = {}): number {
    const runtime = this.#runtime;
    this.#changeBy(name, this.#c.ks_actor_start, runtime.text(name), playSettings(runtime, options), runtime.output);
    return runtime.memory.uint(runtime.output);
  }

  /** Stops the layer, then plays on top of what it holds. `start` suits most games better. */
  play(name: string, layer = 0): this {
    return this.#changeBy(name, this.#c.ks_actor_play, whole('layer', layer), this.#runtime.text(name));
  }

  /** Plays it once the layer's earlier ones have finished, from what they kept. */
  queue(name: string, layer = 0): this {
    return this.#changeBy(name, this.#c.ks_actor_queue, whole('layer', layer), this.#runtime.text(name));
  }

  /** Discards what the running animation did, and the queue. What finished ones kept stays. */
  stop(layer = 0): this { return this.#change(this.#c.ks_actor_stop, whole('layer', layer)); }
  /** Stops the layer and also discards what was kept or shown on it. */
  clear(layer = 0): this { return this.#change(this.#c.ks_actor_clear, whole('layer', layer)); }

  /** Stops the layer, then holds one step of a clip on it. */
  show(clip: string, step: number, layer = 0): this {
    return this.#changeBy(clip, this.#c.ks_actor_show, whole('layer', layer), this.#runtime.text(clip),
      whole('step', step));
  }

  /** Stops the layer, then moves the base position from where it is through the points. */
  followPath(points: readonly Point[], options: PathOptions = {}): this {
    const runtime = this.#runtime;
    return runtime.withRoom(8 * points.length, (first) => {
      points.forEach(({ x, y }, index) => { runtime.memory.setFloats(first + 8 * index, x, y); });
      return this.#change(this.#c.ks_actor_follow_path, whole('layer', options.layer ?? 0),
        pathSettings(runtime, first, points.length, options));
    });
  }

  /** Sets an input of the character that it plays. */
  setInput(input: string, value: number | boolean): this {
    return this.#changeBy(input, this.#c.ks_actor_set_input, this.#runtime.text(input), Number(value));
  }

  fire(trigger: string): this { return this.#changeBy(trigger, this.#c.ks_actor_fire, this.#runtime.text(trigger)); }
  /** Clips with facings show the one nearest to this, without restarting. */
  setFacing(degrees: number): this { return this.#change(this.#c.ks_actor_set_facing, degrees); }
  /** Puts a skin on, in place of any other in its slot. */
  wear(skin: string): this { return this.#changeBy(skin, this.#c.ks_actor_wear, this.#runtime.text(skin)); }

  /** Takes off the skin in a slot, or all of them. */
  takeOff(slot?: string): this {
    return this.#changeBy(slot, this.#c.ks_actor_take_off, this.#runtime.optionalText(slot));
  }

  /** The skin that it wears in a slot. */
  skin(slot: string): string | undefined {
    const { memory, output } = this.#runtime;
    return this.#read(this.#c.ks_actor_get_skin, this.#runtime.text(slot), output) ? memory.text(output) : undefined;
  }

  attachTo(parent: Actor, options: AttachOptions = {}): this {
    if (!(parent instanceof Actor) || parent.world !== this.world) {
      throw badArgument('the parent must be an actor of the same world');
    }
    this.#runtime.check(this.#c.ks_actor_attach(
      this.world.allocation.address, this.handle, parent.handle, attachSettings(this.#runtime, options)));
    return this;
  }

  /** The child keeps its pose and drifts on. It still knows its parent. */
  release(): this { return this.#change(this.#c.ks_actor_release); }
  parent(): Actor | undefined { return this.state()?.parent; }

  /** Attached or released, oldest first. */
  children(): Actor[] {
    return this.#list(this.#c.ks_actor_children, 8, (at) => this.world.actor(this.#runtime.memory.handle(at)));
  }

  state(): ActorState | undefined {
    const { memory, output } = this.#runtime;
    return this.#read(this.#c.ks_actor_get_state, output, STATE_BYTES)
      ? readState(memory, output, this.world) : undefined;
  }

  /** In world space, if the frame that shows has it. */
  socket(name: string): Socket | undefined {
    const { memory, output } = this.#runtime;
    return this.#read(this.#c.ks_actor_get_socket, this.#runtime.text(name), output)
      ? { ...memory.point(output), angle: memory.float(output + 8), behind: memory.flag(output + 12) }
      : undefined;
  }

  /** In world space, if the frame that shows has it. */
  hitbox(name: string): Hitbox | undefined {
    const { memory, output } = this.#runtime;
    return this.#read(this.#c.ks_actor_get_hitbox, this.#runtime.text(name), output)
      ? readHitbox(memory, output) : undefined;
  }

  hitboxes(): Hitbox[] {
    return this.#list(this.#c.ks_actor_get_hitboxes, HITBOX_BYTES, (at) => readHitbox(this.#runtime.memory, at));
  }

  // WebAssembly ignores the arguments that a function does not take.
  #call(call: ActorFunction, a = NaN, b = NaN, c = NaN): number {
    return call(this.world.allocation.address, this.handle, a, b, c);
  }

  #change(call: ActorFunction, a?: number, b?: number): this {
    return this.#changeBy(undefined, call, a, b);
  }

  #changeBy(name: string | undefined, call: ActorFunction, a?: number, b?: number, c?: number): this {
    this.#runtime.check(this.#call(call, a, b, c), name);
    return this;
  }

  /** Whether there was anything to read. */
  #read(call: ActorFunction, a: number, b: number, c?: number): boolean {
    const result = this.#call(call, a, b, c);
    if (result === Result.staleActor || result === Result.notFound) {
      return false;
    }
    this.#runtime.check(result);
    return true;
  }

  #list<T>(fill: ActorFunction, size: number, read: (at: number) => T): T[] {
    const { memory, output } = this.#runtime;
    const count = this.#read(fill, 0, 0, output) ? memory.uint(output) : 0;
    return count === 0 ? [] : this.#runtime.withRoom(count * size, (first) => {
      this.#read(fill, first, count, output);
      return memory.list(first, count, size, read);
    });
  }
}
