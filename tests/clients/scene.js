// A project that exercises what exports must get right, and what our own runtime shows of it.

import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { cli, sourcePath } from './cli.js';

const FIRST_MS = 25;
const APART_MS = 40;
const PICTURES = 17;

/** Each client draws the sprite at x, y, at each of these times. None is near the end of a step. */
export const stage = {
  size: 144,
  x: 60,
  y: 72,
  background: [32, 48, 64],
  times: Array.from({ length: PICTURES }, (_, index) => FIRST_MS + index * APART_MS),
};

export const names = [
  'uneven', 'backwards', 'bounce', 'bounce back', 'once', 'twice', 'flipped and moved',
  'ação "走る" \\ <b>', 'baked',
];

function addPlayables(project) {
  const frames = project.clips.find((clip) => clip.name === 'run').steps.map((step) => step.frame);
  const gun = project.clips.find((clip) => clip.name === 'rifle').steps[0].frame;
  const steps = (...durations) =>
    durations.map((ms, index) => ({ frame: frames[index], duration: `${ms}ms` }));
  const clips = [
    { steps: steps(83, 166) },
    { steps: steps(40, 80, 120), direction: 'reverse' },
    { steps: steps(40, 80, 40), direction: 'pingpong' },
    { steps: steps(80, 40, 40, 120), direction: 'pingpong_reverse' },
    { steps: steps(80, 160, 160), passes: 1 },
    { steps: steps(40, 120), passes: 2 },
    { steps: steps(80, 80, 80).map((step, index) =>
      ({ ...step, flipX: index !== 1, flipY: index === 2, offset: [7 - index * 5, -3] })) },
    { steps: [...steps(80), { frame: gun, duration: '80ms' }] },
  ];
  project.clips.push(...clips.map((clip, index) => ({ name: names[index], ...clip })));
  project.animations = [{
    name: 'baked',
    root: {
      type: 'composite',
      children: [
        { type: 'clip', clip: 'bounce' },
        { type: 'blink', interval: '160ms' },
        {
          type: 'repeat',
          children: [{ type: 'attach', plays: 'muzzle-flash', socket: 'shoulder', offset: [9, 0] }],
        },
      ],
    },
  }];
}

/** Writes the soldier sample, with a clip or animation for each name, and returns its file. */
export function writeProject(folder) {
  cpSync(sourcePath('resources/samples/soldier'), join(folder, 'art'), { recursive: true });
  const file = join(folder, 'art', 'soldier.kinesprite');
  const project = JSON.parse(readFileSync(file, 'utf8'));
  project.frameRate = 1000 / APART_MS;
  addPlayables(project);
  writeFileSync(file, JSON.stringify(project));
  return file;
}

/** The stage's RGBA pixels at each of its times, as `kinesprite-cli render` draws them. */
export function expectedPictures(projectFile, name) {
  const file = `${projectFile}.png`;
  const notes = cli('render', projectFile, name, '-o', file, '--format', 'sheet',
    '--background', `#${Buffer.from(stage.background).toString('hex')}`, '--fps', 1000 / APART_MS,
    '--from', `${FIRST_MS}ms`, '--to', `${FIRST_MS + PICTURES * APART_MS}ms`);
  const [width, height, columns, pivotX, pivotY] = notes
    .match(/cells of (\d+) x (\d+), (\d+) to a row, with the pivot at (-?\d+), (-?\d+)/)
    .slice(1).map(Number);
  const sheet = PNG.sync.read(readFileSync(file));
  return stage.times.map((_, index) => {
    const picture = new PNG({ width: stage.size, height: stage.size });
    picture.data.fill(Buffer.from([...stage.background, 255]));
    PNG.bitblt(sheet, picture, (index % columns) * width, Math.floor(index / columns) * height,
      width, height, stage.x - pivotX, stage.y - pivotY);
    return picture.data;
  });
}

/** Engines premultiply, so a soft pixel may be two levels off. */
export function assertSamePictures(actual, expected) {
  assert.equal(actual.length, expected.length);
  assert.ok(expected.some((picture) => !picture.equals(expected[0])), 'nothing moves');
  expected.forEach((picture, index) => {
    assert.equal(actual[index].length, picture.length);
    const at = picture.findIndex((level, byte) => Math.abs(level - actual[index][byte]) > 2);
    const pixel = Math.floor(at / 4);
    assert.equal(at, -1, `at ${stage.times[index]} ms, the pixel ` +
      `${pixel % stage.size}, ${Math.floor(pixel / stage.size)} is wrong`);
  });
}
