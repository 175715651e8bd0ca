// Prints the size of the runtime's memory after a few worlds have been dropped, and after many.

import { setTimeout } from 'node:timers/promises';
import { World } from 'kinesprite';
import { packNamed } from './packs.js';

async function sizeAfter(worlds) {
  let size;
  for (let count = 0; count < worlds; ++count) {
    const world = new World(await packNamed('quickfire'));
    for (let planes = 0; planes < 5000; ++planes) {
      world.spawn('plane');
    }
    size = world.drawView().flashes.buffer.byteLength;
    globalThis.gc();
    await setTimeout();
  }
  return size;
}

console.log(JSON.stringify([await sizeAfter(4), await sizeAfter(20)]));
