// The demos through Vite, and the examples of docs/programmers/web.md in plain pages.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { launchChromium, openPage, serveFolders } from './browser.js';
import { examples } from './manual.js';
import { inProject } from './project.js';

const vite = await import(pathToFileURL(inProject('node_modules/vite/dist/node/index.js')));
const config = { root: inProject(), logLevel: 'error', optimizeDeps: { entries: ['pixi.html', 'phaser.html'] } };
const browser = await launchChromium();
after(() => browser.close());

async function visit(url, play) {
  const { page, assertClean } = await openPage(browser, url);
  try {
    await play(page);
  } finally {
    await page.close();
    assertClean();
  }
}

async function assertShowsArt(page) {
  const { data } = PNG.sync.read(await page.locator('canvas').screenshot());
  assert.ok(new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size > 5);
}

const outputIs = (page, text) => page.locator('output', { hasText: text }).waitFor();

async function playPixiDemo(page) {
  const boom = page.waitForResponse((response) => response.url().endsWith('boom.wav'));
  await page.locator('canvas').waitFor();
  // The top lane is never empty for long.
  for (let x = 0; (await page.locator('output').textContent()) === '0'; x = (x + 120) % 960) {
    await page.locator('canvas').click({ position: { x: x + 60, y: 150 }, force: true });
  }
  assert.match((await boom).headers()['content-type'], /wav|octet-stream/);
  await assertShowsArt(page);
}

async function playPhaserDemo(page) {
  await outputIs(page, 'idle');
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.soundSeconds = this.buffer.duration;
      start.apply(this, args);
    };
  });
  await page.keyboard.down('ArrowRight');
  await outputIs(page, 'walk');
  await page.waitForFunction(() => window.soundSeconds > 0.01);
  await assertShowsArt(page);
}

async function playBoth(url) {
  await visit(`${url}pixi.html`, playPixiDemo);
  await visit(`${url}phaser.html`, playPhaserDemo);
}

describe('the demos', { timeout: 300_000 }, () => {
  it('play from the dev server of Vite', async (context) => {
    const server = await vite.createServer({ ...config, server: { host: '127.0.0.1', port: 0, watch: null } });
    context.after(() => server.close());
    await server.listen();
    await playBoth(server.resolvedUrls.local[0]);
  });

  it('play as Vite builds them', async (context) => {
    await vite.build(config);
    const server = await serveFolders(inProject('dist'));
    context.after(server.close);
    await playBoth(server.url);
  });
});

it('the examples for Pixi and Phaser play in a plain page', async (context) => {
  const server = await serveFolders(inProject(), inProject('public'));
  context.after(server.close);
  const [, ...games] = examples('js');
  for (const engine of ['pixi', 'phaser']) {
    writeFileSync(inProject('game.js'), games.find((code) => code.includes(`kinesprite/${engine}`)));
    writeFileSync(inProject('game.html'), examples('html')[0]);
    await visit(`${server.url}game.html`, async (page) => {
      await page.waitForEvent('console', (message) => message.text() === 'boom');
      await assertShowsArt(page);
    });
  }
});
