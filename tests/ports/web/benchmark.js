import assert from 'node:assert/strict';
import { sourcePath } from '../../clients/cli.js';
import { callInPage, launchChromium, pixelsOf, serveFolders } from './browser.js';
import { inProject } from './project.js';

const planes = Number(process.argv[2] ?? 5000);
const server = await serveFolders(inProject(), inProject('public'), sourcePath('tests/ports/web/project'));
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(`${server.url}blank.html`);
  const [ours, theirs] = await callInPage(page, 'benchmark', 'measure', planes);
  assert.ok(pixelsOf(ours.picture).equals(pixelsOf(theirs.picture)), 'the two scenes look different');
  console.log(`${planes} planes with a child each, in Chromium ${browser.version()}:
KinespriteView  ${ours.ms.toFixed(2)} ms a frame
AnimatedSprite  ${theirs.ms.toFixed(2)} ms a frame, ${(theirs.ms / ours.ms).toFixed(1)} times as long`);
} finally {
  await browser.close();
  server.close();
}
