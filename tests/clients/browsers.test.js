// PixiJS and Phaser, in headless Chromium, must show what our runtime shows.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { cli, scratchFolder, sourcePath } from './cli.js';
import { assertSamePictures, expectedPictures, names, stage, writeProject } from './scene.js';

const CONTENT_TYPES = { '.js': 'text/javascript', '.json': 'application/json', '.png': 'image/png' };

const out = scratchFolder();
const project = writeProject(scratchFolder());
cli('export', project, '-o', join(out, 'hero.json'), '--bake');
cli('export', project, '-o', join(out, 'rival.json'), '--bake');
const rival = PNG.sync.read(readFileSync(join(out, 'rival.png')));
rival.data.fill(255);
writeFileSync(join(out, 'rival.png'), PNG.sync.write(rival));
cli('export', project, '-o', join(out, 'paged.json'), '--max-size', 100);
const expected = names.map((name) => expectedPictures(project, name));

function serveFiles() {
  const inFolder = (prefix, folder) =>
    readdirSync(folder).map((name) => [`${prefix}/${name}`, join(folder, name)]);
  const files = new Map([
    ['/engines/pixi.js', sourcePath('tests/clients/node_modules/pixi.js/dist/pixi.min.mjs')],
    ['/engines/phaser.js', sourcePath('tests/clients/node_modules/phaser/dist/phaser.esm.min.js')],
    ...inFolder('/pages', sourcePath('tests/clients/pages')),
    ...inFolder('/out', out),
  ]);
  return createServer((request, response) => {
    const file = files.get(request.url);
    response.setHeader('Content-Type', file ? CONTENT_TYPES[extname(request.url)] : 'text/html');
    response.end(file ? readFileSync(file) : '<!doctype html>');
  }).listen(0, '127.0.0.1');
}

describe('browsers', () => {
  let server;
  let browser;

  before(async () => {
    server = serveFiles();
    await once(server, 'listening');
    browser = await chromium.launch({
      executablePath: '/usr/bin/chromium',
      args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
      timeout: 0,
    });
  });
  after(async () => {
    await browser?.close();
    server.close();
  });

  async function callInPage(module, name, ...args) {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { timeout: 0 });
    const result = await page.evaluate(
      async (call) => (await import(call.module))[call.name](...call.args), { module, name, args });
    await page.close();
    return result;
  }

  for (const engine of ['pixi', 'phaser']) {
    it(engine, async (context) => {
      const films = await callInPage('/pages/film.js', 'film', `/pages/${engine}.js`, stage, names);
      for (const [index, name] of names.entries()) {
        await context.test(name, () => assertSamePictures(
          films[index].map((png) => PNG.sync.read(Buffer.from(png, 'base64')).data), expected[index]));
      }
    });
  }

  it('pixi finds every frame of several pages from the first file', async () => {
    const { meta } = JSON.parse(readFileSync(join(out, 'paged.json'), 'utf8'));
    assert.ok(meta.related_multi_packs.length > 1);
    const found = await callInPage('/pages/pixi.js', 'textureNames', '/out/paged.json');
    assert.deepEqual(meta.kinesprite.frames.filter((name) => !found.includes(name)), []);
  });
});
