import { ActorTable } from './actor-table.js';
import type { Actor } from './actor.js';
import { DrawList, View } from './drawing.js';
import { KinespriteError } from './error.js';
import { readAuthoredNames, readEvents, type WorldEvent, type WorldEventSource } from './events.js';
import type { SpawnOptions, ViewOptions, WorldOptions } from './options.js';
import { Pack } from './pack.js';
import type { Bytes } from './types.js';
import { Allocation } from './wasm/allocation.js';
import { badArgument, bytesOf } from './wasm/arguments.js';
import { secondsOf } from './wasm/memory.js';
import { Room } from './wasm/room.js';
import { Result, type Runtime } from './wasm/runtime.js';
import { spawnSettings, viewSettings, worldSettings } from './wasm/settings.js';

function addressOf(pack: Pack): number {
  if (!(pack instanceof Pack)) {
    throw badArgument('a pack must be what `await loadPack(bytes)` gives');
  }
  return pack.allocation.address;
}

// Outside the class, so that the closure cannot keep the world from being collected.
function letGoWhenFreed(world: Allocation, flashRoom: Room, heldPacks: Allocation[]): void {
  world.whenFreed(() => {
    flashRoom.free();
    heldPacks.forEach((pack) => { pack.release(); });
  });
}

/** Holds all that is playing, and keeps its packs alive. Times are in seconds. */
export class World {
  /** @internal */
  readonly allocation: Allocation;
  /** @internal */
  readonly flashRoom: Room;
  /** @internal */
  drawCount = 0;
  readonly #runtime: Runtime;
  readonly #actors = new ActorTable(this);
  readonly #heldPacks: Allocation[] = [];
  #packs: [Pack, ...Pack[]];

  constructor(pack: Pack, options: WorldOptions = {}) {
    const packAddress = addressOf(pack);
    const runtime = pack.allocation.runtime;
    const address = runtime.c.ks_world_create(packAddress, worldSettings(runtime, options));
    this.#runtime = runtime;
    this.allocation = new Allocation(runtime, 'world', address, runtime.c.ks_world_destroy);
    this.flashRoom = new Room(runtime);
    this.#packs = [pack];
    this.#usePacks(this.#packs);
    letGoWhenFreed(this.allocation, this.flashRoom, this.#heldPacks);
    this.allocation.belongTo(this);
  }

  get destroyed(): boolean {
    return this.allocation.isFreed;
  }

  /** The oldest. */
  pack(): Pack {
    return this.#packs[0];
  }

  /** Oldest first. */
  packs(): Pack[] {
    return [...this.#packs];
  }

  /** Swaps in another for the oldest pack. What is running goes on as if it had started on that. */
  setPack(pack: Pack): void {
    this.#runtime.check(this.#runtime.c.ks_world_set_pack(this.allocation.address, addressOf(pack)));
    this.#usePacks([pack, ...this.#packs.slice(1)]);
  }

  /** Names are looked up in the newest pack first. What is playing stays with its own pack. */
  addPack(pack: Pack): void {
    this.#runtime.check(this.#runtime.c.ks_world_add_pack(this.allocation.address, addressOf(pack)));
    this.#usePacks([...this.#packs, pack]);
  }

  /** Takes out any pack but the only one. What played from it carries on by name in the others. */
  removePack(pack: Pack): void {
    this.#runtime.check(this.#runtime.c.ks_world_remove_pack(this.allocation.address, addressOf(pack)));
    this.#usePacks(this.#packs.filter((own) => own !== pack));
  }

  save(): Uint8Array<ArrayBuffer> {
    const { c, memory, output } = this.#runtime;
    this.#runtime.check(c.ks_world_save(this.allocation.address, output, output + 4));
    return memory.bytes.slice(memory.uint(output), memory.uint(output) + memory.uint(output + 4));
  }

  /** Replaces the actors and the time with saved ones. The world keeps its options and packs. */
  restore(bytes: Bytes): void {
    const world = this.allocation.address;
    this.#runtime.feed(bytesOf(bytes), (address, size, reason) =>
      this.#runtime.c.ks_world_restore(world, address, size, reason));
  }

  /** Becomes the same as the other, packs and options included. Quicker than saving, for rollback. */
  copyFrom(other: World): void {
    if (!(other instanceof World)) {
      throw badArgument('only a world can be copied');
    }
    this.#runtime.check(this.#runtime.c.ks_world_copy(this.allocation.address, other.allocation.address));
    this.#usePacks(other.packs());
  }

  spawn(play?: string, x?: number, y?: number): Actor;
  spawn(options: SpawnOptions): Actor;
  spawn(what?: string | SpawnOptions, x?: number, y?: number): Actor {
    const runtime = this.#runtime;
    const options = typeof what === 'object' ? what : { play: what, x, y };
    runtime.check(
      runtime.c.ks_actor_spawn(this.allocation.address, spawnSettings(runtime, options), runtime.output),
      options.play);
    return this.actor(runtime.memory.handle(runtime.output));
  }

  actor(handle: bigint): Actor {
    if (typeof handle !== 'bigint') {
      throw badArgument('a handle must be a bigint');
    }
    return this.#actors.get(handle);
  }

  /** Every actor, children and hidden ones too, back to front. */
  actors(): Actor[] {
    const { c, memory, output } = this.#runtime;
    const first = c.ks_world_actors(this.allocation.address, output) >>> 0;
    return memory.list(first, memory.uint(output), 8, (at) => this.actor(memory.handle(at)));
  }

  /** How many pieces of Emit nodes and cues are alive. They are not among the actors. */
  pieceCount(): number {
    return this.#runtime.c.ks_world_piece_count(this.allocation.address);
  }

  /** Moves time on by any step. False if events, children or pieces past a limit were dropped. */
  advance(seconds: number): boolean {
    const { c } = this.#runtime;
    const result = c.ks_world_advance(this.allocation.address, c.ks_seconds(seconds));
    if (result !== Result.limit) {
      this.#runtime.check(result);
    }
    return result === Result.ok;
  }

  time(): number {
    return secondsOf(this.#runtime.c.ks_world_time(this.allocation.address));
  }

  /** Copies of the events of the last advance, in order of time. */
  events(): WorldEvent[] {
    const { c, memory, output } = this.#runtime;
    const first = c.ks_world_events(this.allocation.address, output) >>> 0;
    const sources = c.ks_world_event_sources(this.allocation.address) >>> 0;
    return readEvents(memory, first, memory.uint(output), sources, this);
  }

  /** The `source` of each of those events. Empty without `lifeEvents`. */
  eventSources(): WorldEventSource[] {
    return this.events().flatMap((event) => event.source ?? []);
  }

  /** The file name of each sound that the last advance cued. */
  sounds(): string[] {
    const { c, memory, output } = this.#runtime;
    const first = c.ks_world_events(this.allocation.address, output) >>> 0;
    return readAuthoredNames(memory, first, memory.uint(output)).flatMap((event) =>
      this.#packs.reduceRight<string | undefined>((sound, pack) => sound ?? pack.eventSound(event), undefined) ?? []);
  }

  draw(): DrawList {
    const { c, memory, output } = this.#runtime;
    c.ks_world_draw(output, this.allocation.address);
    ++this.drawCount;
    return new DrawList(this, memory, output);
  }

  drawView(options: ViewOptions = {}): View {
    const runtime = this.#runtime;
    runtime.check(
      runtime.c.ks_world_draw_view(this.allocation.address, viewSettings(runtime, options), runtime.output));
    ++this.drawCount;
    return new View(this, runtime.memory, runtime.output);
  }

  /** Frees it now, rather than when the garbage collector comes to it. */
  destroy(): void {
    this.allocation.disown();
  }

  [Symbol.dispose](): void {
    this.destroy();
  }

  /** @internal */
  optionalActor(handle: bigint): Actor | undefined {
    return handle === 0n ? undefined : this.actor(handle);
  }

  /** @internal */
  packAt(address: number): Pack {
    const pack = this.#packs.find((own) => own.allocation.address === address);
    if (!pack) {
      throw new KinespriteError('not-found', 'the world no longer has that pack');
    }
    return pack;
  }

  #usePacks(packs: Pack[]): void {
    const held = packs.map((pack) => pack.allocation);
    held.forEach((pack) => { pack.hold(); });
    this.#heldPacks.splice(0, Infinity, ...held).forEach((pack) => { pack.release(); });
    this.#packs = packs as [Pack, ...Pack[]];
  }
}
