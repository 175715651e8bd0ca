// The package in a plain page of the real Chromium.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { assertSamePictures, expectedPictures, stage } from '../../clients/scene.js';
import { effectNames } from './art.js';
import { callInPage, launchChromium, openPage, pixelsOf, serveFolders } from './browser.js';
import { inProject } from './project.js';

const server = await serveFolders(inProject());
const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});
const rendered = effectNames.map((name) => expectedPictures(inProject('effects/art/soldier.kinesprite'), name));

function looksLike(picture, other) {
  const pixels = pixelsOf(other);
  return pixelsOf(picture).every((level, at) => Math.abs(level - pixels[at]) <= 2);
}

it('Chromium gives the native hashes', async () => {
  const { page } = await openPage(browser, `${server.url}blank.html`);
  for (const name of ['every-option', 'quickfire', 'adventurer']) {
    assert.equal(await callInPage(page, 'hashes', 'hashes', `/packs/${name}.kspack`),
      readFileSync(inProject(`packs/${name}.hashes.txt`), 'utf8'), name);
  }
  await page.close();
});

it('Chromium loads the deepest pack', async () => {
  const { page } = await openPage(browser, `${server.url}blank.html`);
  assert.equal(await page.evaluate(async () => {
    const { loadPack, World } = await import('kinesprite');
    const world = new World(await loadPack(await (await fetch('/packs/deep.kspack')).arrayBuffer()));
    world.spawn('deep 0');
    return world.drawView().quadCount;
  }), 64);
  await page.close();
});

for (const [title, module, preference] of [
  ['Pixi with WebGL', 'pixi', 'webgl'], ['Pixi with WebGPU', 'pixi', 'webgpu'], ['Phaser', 'phaser'],
]) {
  describe(title, () => {
    let tab;
    let changes;
    const trial = (name, ...args) => callInPage(tab.page, 'trials', name, ...args);

    before(async () => {
      tab = await openPage(browser, `${server.url}blank.html`);
      changes = await trial('start', `/pages/${module}.js`, stage, preference);
    });
    afterEach(() => tab.assertClean());
    after(() => tab.page.close());

    effectNames.forEach((name, index) => it(`draws "${name}" as render does`, async () => {
      assertSamePictures((await trial('film', name, stage.times)).map(pixelsOf), rendered[index]);
    }));

    it('treats a view as it treats its own sprite', async () => {
      const [, unchanged] = await trial('besideSprite');
      for (const change of changes) {
        const [view, sprite] = await trial('besideSprite', change);
        assert.ok(!looksLike(sprite, unchanged), `${change} changes nothing`);
        assert.ok(looksLike(view, sprite), change);
      }
    });

    it('pauses, scales time, and advances a shared world once', async () => {
      assert.deepEqual(await trial('keepTime'), [0, 0.04, 0.04, 0.06]);
    });

    it('emits sounds and events until it is destroyed', async () => {
      assert.deepEqual(await trial('listen'), { heard: ['boom.wav', 'boom', 'released'], worldIsDestroyed: true });
    });

    it('has bounds that follow its actors', async () => {
      const { untrimmed, before: [x, y, width, height], after: moved } = await trial('measure');
      assert.ok(x >= untrimmed[0] && y >= untrimmed[1] && x < stage.x && x + width > stage.x && height > 0);
      assert.deepEqual(moved, [x + 10, y, width, height]);
    });

    it('frees a pack that is unloaded', async () => {
      assert.equal(await trial('unload'), 'destroyed');
    });

    it('draws on through crowds, reloads and a lost context', async () => {
      const { alone, ...others } = await trial('drawOnePlane');
      assert.ok(new Set(pixelsOf(alone)).size > 10, 'nothing shows');
      assert.deepEqual(Object.keys(others).filter((name) => !looksLike(others[name], alone)), []);
    });

    it('fails to load a damaged or newer pack, with the reason', async () => {
      assert.match(await trial('refusal', '/packs/damaged.kspack'), /checksum/);
      assert.match(await trial('refusal', '/packs/newer.kspack'), /made by a newer Kinesprite/);
    });
  });
}
