import type { Actor } from './actor.js';
import { type EventType, eventTypes } from './types.js';
import type { Memory } from './wasm/memory.js';
import type { World } from './world.js';

export interface WorldEvent {
  type: EventType;
  layer: number;
  /** On the world's clock. */
  time: number;
  actor: Actor;
  /** The parent, for the types that involve one. */
  other: Actor | undefined;
  /** The artist's name for a `frame` or `node` event, and otherwise the type. */
  name: string;
  /** An Event node's value; for the other types, the name of what the layer plays. */
  value: string;
  /** What `setUser` gave the two actors, even if they have gone since. */
  user: number;
  otherUser: number;
  /** Only in a world with `lifeEvents`. */
  source: WorldEventSource | undefined;
}

export interface WorldEventSource {
  /** The id of what was playing on the event's layer, as `start` gave it. */
  play: number;
  /** The furthest ancestor of the event's actor, or that actor itself. */
  root: Actor;
  rootUser: number;
}

const EVENT_BYTES = 56;
const SOURCE_BYTES = 24;
const NAME_OFFSET = 32;

function readSource(memory: Memory, at: number, world: World): WorldEventSource {
  return {
    play: memory.uint(at),
    root: world.actor(memory.handle(at + 8)),
    rootUser: memory.user(at + 16),
  };
}

/** @internal */
export function readEvents(
  memory: Memory, first: number, count: number, sources: number, world: World,
): WorldEvent[] {
  return memory.list(first, count, EVENT_BYTES, (at, index) => ({
    type: memory.choice(at, eventTypes),
    layer: memory.int(at + 4),
    time: memory.seconds(at + 8),
    actor: world.actor(memory.handle(at + 16)),
    other: world.optionalActor(memory.handle(at + 24)),
    name: memory.text(at + NAME_OFFSET) ?? '',
    value: memory.text(at + 36) ?? '',
    user: memory.user(at + 40),
    otherUser: memory.user(at + 48),
    source: sources === 0 ? undefined : readSource(memory, sources + index * SOURCE_BYTES, world),
  }));
}

/** @internal The names of the events that the artist made, which are those that can have cues. */
export function readAuthoredNames(memory: Memory, first: number, count: number): string[] {
  const names: string[] = [];
  for (let at = first; at < first + count * EVENT_BYTES; at += EVENT_BYTES) {
    const type = memory.choice(at, eventTypes);
    if (type === 'frame' || type === 'node') {
      names.push(memory.text(at + NAME_OFFSET) ?? '');
    }
  }
  return names;
}
