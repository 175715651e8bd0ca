// tests/support/meddler/meddler.cpp with Calls::All. It draws its numbers in the same order.

import { KinespriteError } from 'kinesprite';
import { mersenneTwister } from './mersenne-twister.js';

export const TICKS_PER_SECOND = 705_600_000;
const RESULTS = ['ok', 'argument', 'stale-actor', 'not-found', 'bad-pack', 'newer-pack', 'limit'];
const INHERITANCES = ['rotation', 'scale', 'flip', 'tint', 'visibility'];

/** The ks_result that C would have given. */
export function resultOf(call) {
  try {
    call();
    return 0;
  } catch (error) {
    if (error instanceof KinespriteError) {
      return RESULTS.indexOf(error.code);
    }
    throw error;
  }
}

export class Meddler {
  #random;
  #world;
  #names;
  #spawned = [];

  constructor(world, seed) {
    this.#random = mersenneTwister(seed);
    this.#world = world;
    this.#names = Object.fromEntries(['clip', 'animation', 'character', 'skin', 'slot', 'input', 'trigger']
      .map((kind) => [kind, world.pack().names(kind)]));
  }

  anyStep() {
    const kind = this.#below(40);
    return kind === 0 ? 1 : kind < 10 ? 1 / 20 : this.#below(TICKS_PER_SECOND / 20) / TICKS_PER_SECOND;
  }

  spawn(name) {
    const options = {
      play: name ?? this.#anyName(),
      x: this.#within(300),
      y: this.#within(200),
      depth: this.#below(3),
      start: this.#below(2) === 0 ? this.#withinSecond() : 0,
      removeWhenFinished: this.#below(3) !== 0,
    };
    let actor = this.#world.actor(0n);
    resultOf(() => { actor = this.#world.spawn(options); });
    resultOf(() => actor.setUser(this.#random()));
    this.#spawned.push(actor);
    for (let count = this.#below(4); count > 0; --count) {
      resultOf(() => this.#changePose(actor));
    }
  }

  meddle() {
    const actor = this.#anyActor();
    if (this.#names.character.length > 0 && this.#below(3) !== 0) {
      return this.#changeCharacter(actor);
    }
    const kind = this.#below(5);
    return kind < 2 ? this.#changePose(actor)
      : kind === 2 ? this.#changeFamily(actor, this.#anyActor()) : this.#changePlaying(actor);
  }

  #below(limit) { return this.#random() % limit; }
  #within(reach) { return (this.#below(16 * reach + 1) - 8 * reach) / 8; }
  #withinSecond() { return this.#below(TICKS_PER_SECOND) / TICKS_PER_SECOND; }
  #anyPoint(reach) { return { x: this.#within(reach), y: this.#within(reach) }; }
  #pick(items) { return items[this.#below(items.length)]; }
  #any(kind) { return this.#names[kind].length === 0 ? '' : this.#pick(this.#names[kind]); }

  #anyName() {
    if (this.#names.character.length > 0 && this.#below(2) === 0) {
      return this.#any('character');
    }
    return this.#any(this.#below(4) === 0 ? 'clip' : 'animation');
  }

  #anyActor() {
    this.#spawned = this.#spawned.filter((actor) => actor.exists());
    let actor = this.#spawned.length === 0 ? this.#world.actor(0n) : this.#pick(this.#spawned);
    while (this.#below(2) === 0) {
      const children = actor.children();
      actor = children.length === 0 ? actor : this.#pick(children);
    }
    return actor;
  }

  #changePose(actor) {
    const { x, y } = this.#anyPoint(40);
    const shade = this.#below(256);
    this.#pick([
      () => actor.setPosition(x, y),
      () => actor.setVelocity(x, y),
      () => actor.setOrigin(x / 4, y / 4),
      () => actor.setRotation(x * 11),
      () => actor.setScale(x / 16, y / 16),
      () => actor.setFlip(x < 0, y < 0),
      () => actor.setTint({ r: shade, g: 200, b: 255, a: 230 }),
      () => actor.setVisible(x < 20),
      () => actor.setDepth(x / 8),
      () => actor.setSpeed(this.#pick([1, 1.7, 3, 0.3, 0])),
      () => actor.setSurvives(x < 20),
      () => actor.declareVelocity(x, y),
      () => actor.setPasses(this.#below(8)),
    ])();
  }

  #changeCharacter(actor) {
    const amount = this.#pick([0, 0, 1, 2, 50, 100]);
    switch (this.#below(8)) {
      case 0: return actor.setFacing(this.#within(400));
      case 1: return actor.fire(this.#any('trigger'));
      case 6: return actor.wear(this.#any('skin'));
      case 7: return amount === 0 ? actor.takeOff(this.#any('slot')) : actor.wear(this.#any('skin'));
      default: return actor.setInput(this.#any('input'), amount);
    }
  }

  #changePlaying(actor) {
    const layer = this.#below(4);
    switch (this.#below(12)) {
      case 0: return actor.stop(layer);
      case 1: return actor.show(this.#any('clip'), this.#below(3), layer);
      case 2: return this.#followPath(actor, layer);
      case 3: case 4: return actor.queue(this.#anyName(), layer);
      case 5: case 6: return actor.play(this.#anyName(), layer);
      case 7: return actor.clear(layer);
      default: return this.#start(actor, layer);
    }
  }

  #start(actor, layer) {
    const entry = this.#pick(['if-new', 'restart', 'queue']);
    const ending = this.#pick(['by-layer', 'holds', 'leaves-nothing']);
    const motion = this.#pick(['adds', 'moves', 'reported']);
    const start = entry !== 'queue' && this.#below(3) === 0 ? this.#withinSecond() : 0;
    actor.start(this.#anyName(), { layer, entry, ending, motion, start });
  }

  #followPath(actor, layer) {
    const points = [this.#anyPoint(100), this.#anyPoint(100), this.#anyPoint(100)];
    actor.followPath(points.slice(0, 1 + this.#below(points.length)), {
      layer,
      speed: 300 + this.#within(200),
      curved: this.#pick([false, true]),
      facesDirection: this.#pick([false, true]),
    });
  }

  #changeFamily(actor, other) {
    const kind = this.#below(4);
    if (kind < 2) {
      return kind === 0 ? actor.remove() : actor.release();
    }
    return actor.attachTo(other, {
      ...this.#anyPoint(10),
      socket: this.#pick(['hand', 'head', undefined, undefined]),
      behind: this.#pick([false, true]),
      inherit: this.#below(2) === 0 ? undefined : this.#anyInheritance(),
      outlivesParent: this.#pick([false, true]),
      velocityShare: this.#below(5) / 4,
    });
  }

  #anyInheritance() {
    const mask = this.#below(31);
    return INHERITANCES.filter((_, bit) => mask & (1 << bit));
  }
}
