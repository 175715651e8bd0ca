// Projects made of the soldier sample, for what no sample has.

import { readFileSync, writeFileSync } from 'node:fs';
import { writeProject } from '../../clients/scene.js';

const MOST_LEVELS = 64;
const MOST_GENERATIONS = 63;

const together = (...children) => ({ type: 'composite', children });
const clip = (name) => ({ type: 'clip', clip: name });
const flash = (color) => ({ type: 'flash', color, duration: '600ms' });

const effects = {
  flashing: together(clip('run'), flash('#ff8020'), { type: 'color', tint: '#80c0ff' }),
  ...Object.fromEntries(['normal', 'add', 'multiply', 'screen'].map((blend) => [`blend ${blend}`, together(
    clip('run'),
    { type: 'attach', plays: 'flashing', offset: [7, 5], tint: '#ffe0c0b0', blend },
    { type: 'attach', plays: 'rifle', offset: [-3, -9] })])),
  pieces: together(clip('run'), {
    type: 'emit', plays: ['flashing'], count: 1, offset: [-9, 4], life: ['400ms', '400ms'], fades: true, blend: 'add',
  }),
};

/** `baked` has a child on a socket, and the next clip has mirrored steps. */
export const effectNames = [...Object.keys(effects), 'baked', 'flipped and moved'];

function withAnimations(folder, roots) {
  const file = writeProject(folder);
  const project = JSON.parse(readFileSync(file, 'utf8'));
  project.version = 2;
  project.animations.push(...Object.entries(roots).map(([name, root]) => ({ name, root })));
  writeFileSync(file, JSON.stringify(project));
  return file;
}

export function writeEffectsProject(folder) {
  return withAnimations(folder, effects);
}

/** As many generations as a pack may have, each attached by the deepest node that it may have. */
export function writeDeepProject(folder) {
  const roots = {};
  for (let generation = 0; generation < MOST_GENERATIONS; ++generation) {
    const plays = generation + 1 < MOST_GENERATIONS ? `deep ${generation + 1}` : 'run';
    let node = { type: 'attach', plays, offset: [1, 0] };
    for (let level = 1; level < MOST_LEVELS; ++level) {
      node = level % 2 ? together(node, clip('run')) : { type: 'sequential', children: [node] };
    }
    roots[`deep ${generation}`] = node;
  }
  return withAnimations(folder, roots);
}
