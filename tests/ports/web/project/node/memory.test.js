import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { World } from 'kinesprite';
import { failure, packNamed } from './packs.js';

function runScript(name, ...options) {
  return execFileSync('node', [...options, fileURLToPath(new URL(name, import.meta.url))], { encoding: 'utf8' });
}

describe('memory', () => {
  it('of a destroyed world is never touched', async () => {
    const world = new World(await packNamed('quickfire'));
    const plane = world.spawn('plane');
    const view = world.drawView();
    world[Symbol.dispose]();
    world.destroy();
    assert.ok(world.destroyed && !plane.exists());
    for (const call of [
      () => world.advance(1), () => world.spawn(), () => world.events(), () => world.draw(), () => world.save(),
      () => plane.state(), () => plane.setPosition(0, 0), () => view.vertices, () => view.flashes,
      () => new World(world.pack()).copyFrom(world),
    ]) {
      assert.throws(call, failure('destroyed', /the world has been destroyed/), String(call));
    }
  });

  it('of a destroyed pack lasts until its last world lets go', async () => {
    const pack = await packNamed('quickfire');
    const [first, second] = [new World(pack), new World(await packNamed('adventurer'))];
    second.copyFrom(first);
    pack[Symbol.dispose]();
    pack.destroy();
    first.destroy();
    assert.equal(second.spawn('plane').state().playing[0], 'plane');
    second.setPack(await packNamed('quickfire'));
    assert.throws(() => pack.page(0), failure('destroyed', /the pack has been destroyed/));
    assert.throws(() => new World(pack), failure('destroyed'));
  });

  it('of quads is given up at the next draw', async () => {
    const world = new World(await packNamed('quickfire'));
    const list = world.draw();
    world.drawView();
    assert.throws(() => list.vertices, failure('destroyed', /later draw/));
  });

  it('can grow under quads that were drawn before', async () => {
    const pack = await packNamed('quickfire');
    const [small, large] = [new World(pack), new World(pack)];
    small.spawn('plane', 5, 7);
    const view = small.drawView();
    const { vertices } = view;
    const before = [...vertices];
    for (let count = 0; count < 100_000; ++count) {
      large.spawn({ play: 'hit', start: 1.1 });
    }
    assert.equal(large.drawView().flashes.length, 16 * 200_000);
    assert.equal(vertices.length, 0, 'the memory did not move');
    assert.deepEqual([...view.vertices], before);
  });

  it('has a stack for the deepest pack', async () => {
    const pack = await packNamed('deep');
    const world = new World(pack, { lifeEvents: true });
    const root = world.spawn({ play: 'deep 0', start: 0.1 });
    world.advance(1);
    world.restore(world.save());
    world.setPack(await packNamed('deep'));
    assert.equal(world.drawView().quadCount, 64);
    assert.equal(world.actors().at(-1).state().x, 63);
    root.remove();
    world.advance(1);
    assert.ok(world.events().some((event) => event.type === 'removed'));
  });

  it('lets optimised code load the deepest pack, and refuses it on a small stack', () => {
    assert.equal(runScript('load-deep-pack.js', '--no-liftoff'), 'loaded\n');
    assert.equal(runScript('load-deep-pack.js', '--stack-size=300'), 'limit\n');
  });

  it('of forgotten worlds and packs is freed', () => {
    const [early, late] = JSON.parse(runScript('forget-worlds.js', '--expose-gc'));
    assert.ok(late < 1.5 * early, `it grew from ${early} to ${late} bytes`);
  });

  it('runs out with an error, and the next pack starts afresh', () => {
    assert.equal(runScript('exhaust-memory.js', '--wasm-max-mem-pages=400'), 'out-of-memory\nout-of-memory\nplane\n');
  });
});
