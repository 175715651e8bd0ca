import assert from 'node:assert/strict';
import { it } from 'node:test';
import { hashesOfWholeScene } from '../meddler/scene.js';
import { fileInPacks } from './packs.js';

for (const name of ['every-option', 'quickfire', 'adventurer']) {
  it(`Node gives the native hashes of ${name}`, async () => {
    assert.equal(await hashesOfWholeScene(fileInPacks(`${name}.kspack`)), fileInPacks(`${name}.hashes.txt`).toString());
  });
}
