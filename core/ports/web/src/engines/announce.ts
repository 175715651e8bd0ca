import type { WorldEvent } from '../events.js';
import type { World } from '../world.js';

interface Emitter {
  listenerCount(name: 'event'): number;
  emit(name: 'event', event: WorldEvent): unknown;
  emit(name: 'sound', file: string): unknown;
}

/** Emits what happened in a world's last advance. It stops if a listener destroys the world. */
export function announce(world: World, emitter: Emitter): void {
  const events = emitter.listenerCount('event') > 0 ? world.events() : [];
  for (const file of world.sounds()) {
    emitter.emit('sound', file);
  }
  for (const event of events) {
    if (!world.destroyed) {
      emitter.emit('event', event);
    }
  }
}
