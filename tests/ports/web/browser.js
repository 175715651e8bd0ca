import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

const CONTENT_TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.html': 'text/html' };
const FINE_CLOCK_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp',
};

export function launchChromium() {
  return chromium.launch({
    executablePath: '/usr/bin/chromium',
    args: [
      '--use-angle=swiftshader', '--enable-unsafe-swiftshader',
      // Without Vulkan, WebGPU loses its device when it draws to a canvas.
      '--enable-unsafe-webgpu', '--enable-features=Vulkan', '--use-vulkan=swiftshader',
      '--use-webgpu-adapter=swiftshader',
    ],
    timeout: 0,
  });
}

/** Serves the files of these folders as they are, as the simplest web server would. */
export async function serveFolders(...folders) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const file = folders.map((folder) => join(folder, pathname)).find(existsSync);
    response.writeHead(file ? 200 : 404, {
      'Content-Type': CONTENT_TYPES[extname(pathname)] ?? 'application/octet-stream',
      ...FINE_CLOCK_HEADERS,
    });
    response.end(file && readFileSync(file));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}

/** `assertClean` fails if the page has thrown, or if an engine or the GPU has complained. */
export async function openPage(browser, url) {
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    // Phaser itself deletes its old framebuffers when a context is restored.
    if (/INVALID_(?!OPERATION: delete)|Invalid|PixiJS (Warning|Error|Deprecation)/.test(message.text())) {
      faults.push(message.text());
    }
  });
  await page.goto(url);
  return { page, assertClean: () => assert.deepEqual(faults.splice(0), []) };
}

/** Calls a function of a module in project/pages. */
export function callInPage(page, module, name, ...args) {
  return page.evaluate(async (call) => (await import(call.module))[call.name](...call.args),
    { module: `/pages/${module}.js`, name, args });
}

export function pixelsOf(dataUrl) {
  return PNG.sync.read(Buffer.from(dataUrl.split(',')[1], 'base64')).data;
}
