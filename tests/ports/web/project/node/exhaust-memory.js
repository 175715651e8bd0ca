// Run with little memory. Prints the errors that follow, and then what a new world plays.

import { World } from 'kinesprite';
import { packNamed } from './packs.js';

const world = new World(await packNamed('quickfire'));
function spawnForEver() {
  for (;;) {
    world.spawn('hit');
  }
}

for (const call of [spawnForEver, () => world.time()]) {
  try {
    call();
  } catch (error) {
    console.log(error.code ?? error);
  }
}
world.destroy();
console.log(new World(await packNamed('quickfire')).spawn('plane').state().playing[0]);
