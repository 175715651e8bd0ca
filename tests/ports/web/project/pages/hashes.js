import { hashesOfWholeScene } from '../meddler/scene.js';

export async function hashes(url) {
  return hashesOfWholeScene(await (await fetch(url)).arrayBuffer());
}
