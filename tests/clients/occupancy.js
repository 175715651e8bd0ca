// Packs the same rectangles with Kinesprite and with maxrects-packer, and prints a table.
// Usage: node occupancy.js [PROJECT...]    Without projects: the samples and some random sets.

import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
// The package's main file cannot be imported as a module.
import { MaxRectsPacker, PACKING_LOGIC } from 'maxrects-packer/dist/maxrects-packer.mjs';
import { PNG } from 'pngjs';
import { cli, scratchFolder, sourcePath } from './cli.js';

/** @typedef {{width: number, height: number}} Size */
/** @typedef {{name: string, project: string, pageSize: number}} Case */

const DEFAULT_PAGE_SIZE = 4096;

/** @param {Size[]} sizes */
const areaOf = (sizes) => sizes.reduce((sum, size) => sum + size.width * size.height, 0);

/**
 * The trimmed, distinct rectangles of a project, and the pages that Kinesprite puts them on.
 * @param {Case} subject
 */
function packWithKinesprite({ project, pageSize }) {
  const folder = scratchFolder();
  cli('export', project, '-o', join(folder, 'atlas.json'), '--max-size', pageSize,
    '--padding', 0, '--extrude', 0, '--border', 0);
  /** @type {Map<string, Size>} */
  const places = new Map();
  const pages = readdirSync(folder).filter((name) => name.endsWith('.json')).map((name) => {
    const { frames, meta } = JSON.parse(readFileSync(join(folder, name), 'utf8'));
    for (const { frame } of Object.values(frames)) {
      places.set(`${name} ${frame.x} ${frame.y}`, { width: frame.w, height: frame.h });
    }
    return { width: meta.size.w, height: meta.size.h };
  });
  return { rectangles: [...places.values()], pages };
}

/**
 * The area of the peer's pages, cropped to what they hold, by the best of its packing logics.
 * @param {Size[]} rectangles
 * @param {number} pageSize
 */
function peerArea(rectangles, pageSize) {
  const logics = Object.values(PACKING_LOGIC).filter((logic) => typeof logic === 'number');
  return Math.min(...logics.map((logic) => {
    const packer = new MaxRectsPacker(pageSize, pageSize, 0,
      { smart: true, pot: false, square: false, allowRotation: false, logic });
    packer.addArray(/** @type {any[]} */ (structuredClone(rectangles)));
    return areaOf(packer.bins.map(({ rects }) => ({
      width: Math.max(...rects.map((rect) => rect.x + rect.width)),
      height: Math.max(...rects.map((rect) => rect.y + rect.height)),
    })));
  }));
}

/** @param {Case} subject */
export function measure(subject) {
  const { rectangles, pages } = packWithKinesprite(subject);
  return {
    rectangles: rectangles.length,
    pages: pages.length,
    ours: areaOf(rectangles) / areaOf(pages),
    peer: areaOf(rectangles) / peerArea(rectangles, subject.pageSize),
  };
}

/**
 * A project of frames with seeded sizes, cut from noise so that none are equal.
 * @param {number} count
 * @param {number} least
 * @param {number} most
 * @returns {Case}
 */
function randomCase(count, least, most, pageSize = DEFAULT_PAGE_SIZE) {
  const folder = scratchFolder();
  const noise = new PNG({ width: most + count, height: most });
  noise.data = Buffer.from(randomBytes(noise.data.length).map((level) => level | 0x7f));
  writeFileSync(join(folder, 'noise.png'), PNG.sync.write(noise));
  let seed = count;
  const side = () => least + (seed = (seed * 48271) % 2147483647) % (most - least + 1);
  const frames = Array.from({ length: count },
    (_, index) => ({ name: `frame_${index}`, rect: [index, 0, side(), side()] }));
  const sheet = { name: 'noise', paths: ['noise.png'], slicing: { mode: 'manual' }, frames };
  const project = join(folder, 'noise.kinesprite');
  writeFileSync(project, JSON.stringify({ format: 'kinesprite', version: 1, sheets: [sheet] }));
  return { name: `random, ${least} to ${most} px`, project, pageSize };
}

/** @param {string} project */
function projectCase(project) {
  return { name: basename(project, '.kinesprite'), project, pageSize: DEFAULT_PAGE_SIZE };
}

/** @returns {Case[]} */
export function usualCases() {
  const samples = ['quickfire', 'soldier', 'title-screen', 'turrets']
    .map((name) => projectCase(sourcePath(`resources/samples/${name}/${name}.kinesprite`)));
  return [...samples, randomCase(50, 8, 128), randomCase(500, 8, 64), randomCase(300, 8, 64, 256)];
}

/** @param {Case[]} cases */
function printTable(cases) {
  const percent = (/** @type {number} */ share) => `${(share * 100).toFixed(1)}%`;
  console.log('| Set | Rectangles | Pages | Kinesprite | maxrects-packer |');
  console.log('| --- | ---: | ---: | ---: | ---: |');
  const results = cases.map((subject) => {
    const result = measure(subject);
    console.log(`| ${subject.name} | ${result.rectangles} | ${result.pages} | ` +
      `${percent(result.ours)} | ${percent(result.peer)} |`);
    return result;
  });
  const mean = (/** @type {'ours' | 'peer'} */ key) =>
    percent(results.reduce((sum, result) => sum + result[key], 0) / results.length);
  const behind = results.filter(({ ours, peer }) => ours < peer).length;
  console.log(`\nMean ${mean('ours')} against ${mean('peer')}; behind on ${behind} of ${results.length}.`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const projects = process.argv.slice(2);
  printTable(projects.length > 0 ? projects.map(projectCase) : usualCases());
}
