// What the hashed scenes do not reach.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { loadPack, overlap, Pass, quadIndices, World } from 'kinesprite';
import { fileInPacks, packNamed } from './packs.js';

const quickfire = await packNamed('quickfire');
const adventurer = await packNamed('adventurer');

describe('a pack', () => {
  it('loads from an ArrayBuffer, and from a view of part of one', async () => {
    const file = fileInPacks('quickfire.kspack');
    const padded = Uint8Array.from([0, 0, 0, ...file, 0]);
    for (const bytes of [Uint8Array.from(file).buffer, new DataView(padded.buffer, 3, file.length)]) {
      assert.deepEqual((await loadPack(bytes)).names('clip'), quickfire.names('clip'));
    }
  });

  it('tells its names, durations, sounds and slots', () => {
    assert.equal(quickfire.name('clip', quickfire.find('clip', 'explosion')), 'explosion');
    assert.equal(quickfire.find('clip', 'nothing'), -1);
    assert.deepEqual([-1, 0.5, 2 ** 32].map((index) => quickfire.name('clip', index)), Array(3).fill(undefined));
    assert.deepEqual(['explosion', 'plane', 'nothing'].map((name) => quickfire.duration(name)),
      [0.55, Infinity, undefined]);
    assert.deepEqual(['boom', 'nothing'].map((name) => quickfire.eventSound(name)), ['boom.wav', undefined]);
    assert.deepEqual(['hat/Wizard', 'nothing'].map((name) => adventurer.skinSlot(name)), ['hat', undefined]);
  });

  it('has names in any script', async () => {
    const name = 'ação "走る" \\ <b>';
    assert.equal(new World(await packNamed('effects')).spawn(name).state().playing[0], name);
  });

  it('decodes a page with either alpha', () => {
    const { width, height, rgba } = quickfire.page(0);
    assert.deepEqual({ width, height }, quickfire.pageSize(0));
    assert.equal(rgba.length, width * height * 4);
    const premultiplied = rgba.map((level, at) => (at % 4 === 3 ? level : Math.round(level * rgba[at | 3] / 255)));
    assert.ok(Buffer.compare(premultiplied, rgba) !== 0);
    assert.ok(Buffer.compare(premultiplied, quickfire.page(0, 'premultiplied').rgba) === 0);
  });
});

describe('an actor', () => {
  it('is the same object wherever it turns up, even long after it has gone', () => {
    const world = new World(quickfire, { lifeEvents: true });
    const plane = world.spawn('plane');
    const play = plane.start('explode', { layer: 1 });
    const [explosion] = plane.children();
    assert.equal(explosion.parent(), plane);
    const saved = world.save();
    world.advance(0.3);
    for (let count = 0; count < 5000; ++count) {
      world.spawn().remove();
    }
    const { actor, other } = world.events().find((event) => event.type === 'remove-parent');
    assert.ok(actor === explosion && other === plane);
    assert.equal(world.events().find((event) => event.name === 'boom').source.play, play);
    world.restore(saved);
    assert.ok(world.actors().includes(plane) && world.actor(plane.handle) === plane);
  });

  it('gives nothing once it is removed', () => {
    const plane = new World(quickfire).spawn('plane');
    plane.remove();
    assert.deepEqual(
      [plane.exists(), plane.state(), plane.parent(), plane.children(), plane.socket('gun'), plane.hitboxes()],
      [false, undefined, undefined, [], undefined, []]);
  });

  it('has sockets and hitboxes in world space', () => {
    const world = new World(quickfire);
    const [plane, near, far] = [100, 130, 160].map((x) => world.spawn('plane', x, 50));
    assert.deepEqual(plane.socket('gun'), { x: 122, y: 52, angle: 0, behind: false });
    assert.deepEqual(plane.hitbox('hull').bounds, { left: 78, top: 44, right: 122, bottom: 56 });
    assert.deepEqual([near.hitbox('hull'), far.hitbox('hull'), near.hitbox('wing')]
      .map((box) => overlap(plane.hitbox('hull'), box)), [true, false, false]);
    assert.equal(Math.round(plane.setRotation(90).socket('gun').angle), 90);
  });

  it('tells its skins, facing, flash, blend and pack', async () => {
    const world = new World(adventurer);
    const hero = world.spawn('hero').wear('hat/Wizard').setFacing(90).setInput('speed', 100);
    world.advance(0);
    assert.deepEqual([hero.skin('hat'), hero.skin('cape'), hero.takeOff().skin('hat')],
      ['hat/Wizard', undefined, undefined]);
    const { state, facing, pack } = hero.state();
    assert.ok(state === 'run' && facing === 90 && pack === adventurer);

    const { flash, blend } = new World(await packNamed('effects')).spawn('blend screen').children()[0].state();
    assert.deepEqual({ flash, blend }, { flash: { r: 255, g: 128, b: 32, a: 255 }, blend: 'screen' });
  });

  it('keeps a user number of any safe size, and shakes by its seed', () => {
    const shake = (seed) => {
      const world = new World(quickfire);
      const plane = world.spawn('plane').setSeed(seed).setUser(Number.MAX_SAFE_INTEGER);
      plane.start('struck', { layer: 1 });
      world.advance(0.05);
      assert.equal(world.events()[0].user, Number.MAX_SAFE_INTEGER);
      return plane.state().x;
    };
    assert.equal(shake(7), shake(7));
    assert.notEqual(shake(7), shake(2 ** 32 - 1));
  });
});

describe('a world', () => {
  it('tells its time, pieces and sounds', () => {
    const world = new World(quickfire);
    world.spawn('plane').start('explode', { layer: 1 });
    world.advance(0.1);
    assert.deepEqual([world.time(), world.pieceCount(), world.sounds()], [0.1, 20, ['boom.wav']]);
    world.advance(0.1);
    assert.deepEqual(world.sounds(), []);
  });

  it('says when a limit dropped something', () => {
    for (const limit of [{ maxActors: 1 }, { maxEvents: 1 }, { maxPieces: 1 }, {}]) {
      const world = new World(quickfire, limit);
      world.spawn('plane').start('explode', { layer: 1 });
      assert.equal(world.advance(1), Object.keys(limit).length === 0, JSON.stringify(limit));
    }
  });

  it('adds, swaps and removes packs', async () => {
    const world = new World(quickfire);
    const packsDrawn = () => world.drawView().batches.map(({ pack }) => world.packs().indexOf(pack));
    world.addPack(adventurer);
    const plane = world.spawn('plane');
    world.spawn('idle');
    assert.deepEqual(packsDrawn(), [0, 1]);
    const newer = await packNamed('quickfire');
    world.setPack(newer);
    assert.ok(world.pack() === newer && plane.state().pack === newer);
    world.removePack(newer);
    assert.ok(world.pack() === adventurer);
    assert.deepEqual(packsDrawn(), [0]);
  });

  it('is copied with its packs', () => {
    const [from, to] = [new World(quickfire), new World(adventurer)];
    const plane = from.spawn('hit');
    from.advance(1.1);
    to.copyFrom(from);
    assert.ok(to.pack() === quickfire);
    assert.equal(to.actor(plane.handle).state().x, plane.state().x);
    assert.deepEqual(to.save(), from.save());
  });

  it('draws into windows on one memory, with a flash at each vertex', () => {
    const world = new World(quickfire);
    world.spawn('plane');
    world.spawn('plane').setPasses(Pass.interface);
    world.spawn('plane').start('struck', { layer: 1 });
    const view = world.drawView();
    assert.deepEqual([...view.flashes.subarray(0, 32)].map(Boolean).filter((_, at) => at % 4 === 3),
      [false, false, false, false, true, true, true, true]);
    assert.ok(view.flashes.buffer === view.vertices.buffer && view.vertices.buffer.byteLength > 2 ** 20);
    assert.equal(world.drawView({ passes: Pass.interface }).quadCount, 1);
    assert.deepEqual([...quadIndices(2)], [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7]);
  });
});
