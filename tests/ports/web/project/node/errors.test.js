import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { crc32 } from 'node:zlib';
import { KinespriteError, loadPack, World } from 'kinesprite';
import { mersenneTwister } from '../meddler/mersenne-twister.js';
import { failure, fileInPacks, packNamed } from './packs.js';

const quickfire = await packNamed('quickfire');

describe('errors', () => {
  it('give the reason for refusing a pack', async () => {
    await assert.rejects(packNamed('damaged'), failure('bad-pack', /checksum/));
    await assert.rejects(packNamed('newer'), failure('newer-pack', /newer/));
    await assert.rejects(loadPack(new Uint8Array()), failure('bad-pack'));
    await assert.rejects(loadPack('quickfire.kspack'), failure('argument', /ArrayBuffer/));
  });

  it('are all that comes of damage which the checksum misses', async () => {
    const random = mersenneTwister(1);
    let refusals = 0;
    for (let trial = 0; trial < 300; ++trial) {
      const bytes = fileInPacks('every-option.kspack');
      bytes[16 + (random() % (bytes.length - 16))] = random();
      bytes.writeUInt32LE(crc32(bytes.subarray(16)), 12);
      try {
        const world = new World(await loadPack(bytes));
        world.pack().page(0);
        world.pack().names('animation').forEach((name) => world.spawn(name));
        world.advance(1);
        world.drawView();
      } catch (error) {
        assert.ok(error instanceof KinespriteError, error);
        ++refusals;
      }
    }
    assert.ok(refusals > 100, `${refusals} refusals`);
  });

  it('give the reason for refusing a saved world, which stays as it was', () => {
    const world = new World(quickfire);
    const plane = world.spawn('plane');
    assert.throws(() => world.restore(world.save().subarray(0, 20)), failure('bad-save'));
    assert.throws(() => world.restore(world.save().fill(99, 4, 5)), failure('newer-save', /newer/));
    assert.ok(plane.exists());
  });

  it('name what was not found', () => {
    assert.throws(() => new World(quickfire).spawn('plain'), failure('not-found', /"plain"/));
  });

  it('refuse arguments that WebAssembly would bend', () => {
    const world = new World(quickfire);
    const plane = world.spawn('plane');
    for (const call of [
      () => new World(packNamed('quickfire')), () => new World(quickfire, { maxActors: -1 }),
      () => world.advance(-1), () => world.advance(), () => world.actor(1), () => world.copyFrom({}),
      () => world.spawn('plane\0'), () => world.spawn('p'.repeat(5000)), () => world.removePack(quickfire),
      () => world.drawView().source(1), () => plane.start(), () => plane.stop(0.5), () => plane.stop(2 ** 32),
      () => plane.stop(4), () => plane.start('hurt', { entry: 'again' }), () => plane.setPosition(1),
      () => plane.setTint({ r: 256 }), () => plane.setUser(0.5), () => plane.followPath([{ x: 1 }]),
      () => plane.attachTo(new World(quickfire).spawn()), () => quickfire.count('clips'),
    ]) {
      assert.throws(call, failure('argument'), String(call));
    }
  });
});
