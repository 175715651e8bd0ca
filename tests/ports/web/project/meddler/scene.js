// hashesOfWholeScene of tests/support/meddler/scenes.cpp.

import { loadPack, World } from 'kinesprite';
import { Meddler, resultOf } from './meddler.js';
import { Record } from './record.js';

const FRAMES = 120;
const bounds = { left: -100, top: -80, right: 120, bottom: 60 };

function repeat(count, action) {
  for (let done = 0; done < count; ++done) {
    action(done);
  }
}

function hashOfScene(pack, snapToPixels) {
  const world = new World(pack, { snapToPixels, lifeEvents: true });
  const game = new Meddler(world, 2);
  const record = new Record();
  repeat(300, () => {
    game.spawn('endless-repeat');
    game.spawn();
  });
  repeat(FRAMES, (frame) => {
    repeat(6, () => game.spawn());
    repeat(40, () => { record.facts += resultOf(() => game.meddle()); });
    world.advance(game.anyStep());
    record.addEvents(world);
    record.addQuads(world.draw());
    record.addView(world.drawView({ passes: 1 + (frame % 3), bounds }));
    if (frame % 10 === 0) {
      record.addStates(world);
      record.facts += resultOf(() => world.restore(world.save()));
    }
  });
  world.destroy();
  return record.hash();
}

export async function hashesOfWholeScene(bytes) {
  const pack = await loadPack(bytes);
  return `plain ${hashOfScene(pack, false)}\nsnapped ${hashOfScene(pack, true)}\n`;
}
