// tests/support/meddler/record.cpp.

import { vertexLayout } from 'kinesprite';
import { TICKS_PER_SECOND } from './meddler.js';

const EVENT_TYPES = [
  'frame', 'node', 'looped', 'finished', 'released', 'remove-parent', 'interrupted', 'spawned', 'removed',
];
const FLOATS_PER_VERTEX = vertexLayout.stride / 4;

const ticksOf = (seconds) => Math.round(seconds * TICKS_PER_SECOND);

function numberIn(numbers, key) {
  if (!numbers.has(key)) {
    numbers.set(key, numbers.size);
  }
  return numbers.get(key);
}

/** FNV-1a in 64 bits, kept as two halves because bigints are slow. */
function hashOf(...lists) {
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (const list of lists) {
    for (let at = 0; at < list.length; ++at) {
      const mixed = (low ^ list[at]) >>> 0;
      const product = mixed * 0x1b3;
      high = (Math.imul(high, 0x1b3) + (mixed << 8) + Math.floor(product / 2 ** 32)) >>> 0;
      low = product >>> 0;
    }
  }
  return (BigInt(high) << 32n) | BigInt(low);
}

export class Record {
  facts = '';
  #measures = [];
  #shades = [];
  #actors = new Map([[undefined, 0]]);
  #plays = new Map([[0, 0]]);

  addEvents(world) {
    for (const event of world.events()) {
      this.#addFacts('event', EVENT_TYPES.indexOf(event.type), event.layer, ticksOf(event.time), event.name,
        event.value, this.#numberOf(event.actor), event.user, this.#numberOf(event.other), event.otherUser);
    }
    for (const { play, root, rootUser } of world.eventSources()) {
      this.#addFacts('source', numberIn(this.#plays, play), this.#numberOf(root), rootUser);
    }
  }

  addQuads({ quadCount, vertices }) {
    this.#addFacts('quads', quadCount);
    const bytes = new Uint8Array(vertices.buffer, vertices.byteOffset, vertices.byteLength);
    for (let vertex = 0; vertex < 4 * quadCount; ++vertex) {
      const at = vertex * FLOATS_PER_VERTEX;
      this.#measures.push(vertices[at], vertices[at + 1], vertices[at + 2], vertices[at + 3]);
      if (vertex % 4 === 0) {
        const tint = vertex * vertexLayout.stride + vertexLayout.tint;
        this.#shades.push(bytes[tint], bytes[tint + 1], bytes[tint + 2], bytes[tint + 3]);
      }
    }
  }

  addView(view) {
    this.addQuads(view);
    for (let quad = 0; quad < view.quadCount; ++quad) {
      const { actor, depth, flash } = view.source(quad);
      this.#addFacts('of', this.#numberOf(actor));
      this.#measures.push(depth);
      if (flash.a !== 0) {
        this.#addTint(flash);
      }
    }
    for (const { page, firstQuad, quadCount } of view.batches) {
      this.#addFacts('batch', page, firstQuad, quadCount);
    }
  }

  addStates(world) {
    const actors = world.actors();
    const states = actors.map((actor) => actor.state());
    actors.forEach((actor, index) => {
      this.#addState(actor, states[index], world.pack());
      this.#addMarks(actor);
    });
    for (const state of states) {
      state.play.forEach((play) => this.#addFacts('play', numberIn(this.#plays, play)));
      this.#measures.push(state.moved.x, state.moved.y);
    }
  }

  hash() {
    // Adding 0 drops the sign of a zero.
    const bitsOf = (numbers) => new Uint32Array(new Float32Array(numbers).map((number) => number + 0).buffer);
    return hashOf(new TextEncoder().encode(this.facts), bitsOf(this.#measures), bitsOf(this.#shades));
  }

  #addState(actor, state, pack) {
    this.#addFacts('actor', this.#numberOf(actor), this.#numberOf(state.parent), +state.attached, state.user,
      actor.children().length, +state.flipX, +state.flipY, +state.visible,
      pack.name('frame', state.frame), pack.name('clip', state.clip), state.step);
    const rotation = state.rotation < Math.fround(-179.9) ? state.rotation + 360 : state.rotation;
    const { left, top, right, bottom } = state.bounds;
    this.#measures.push(state.x, state.y, state.velocityX, state.velocityY, rotation, state.scaleX,
      state.scaleY, left, top, right, bottom);
    this.#addTint(state.tint);
    state.playing.forEach((name, layer) => {
      if (name !== undefined) {
        this.#addFacts(' plays', layer, name, ticksOf(state.time[layer]));
      }
    });
    if (state.character !== undefined) {
      this.#addFacts(' is', state.character, state.state, +state.bridging);
    }
  }

  #addMarks(actor) {
    const socket = actor.socket('hand');
    if (socket) {
      this.#addFacts(' socket', +socket.behind);
      this.#measures.push(socket.x, socket.y);
    }
    for (const { name, corners } of actor.hitboxes()) {
      this.#addFacts(' hitbox', name);
      this.#measures.push(corners[1].x, corners[1].y);
    }
  }

  #addFacts(...values) { this.facts += `${values.map((value) => value ?? '-').join(' ')}\n`; }
  #addTint({ r, g, b, a }) { this.#shades.push(r, g, b, a); }
  #numberOf(actor) { return numberIn(this.#actors, actor); }
}
