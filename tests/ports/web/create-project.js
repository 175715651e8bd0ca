// Installs the package beside the demos, and adds the tests that import it and their packs.

import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { cli, sourcePath } from '../../clients/cli.js';
import { writeDeepProject, writeEffectsProject } from './art.js';
import { inProject } from './project.js';

execFileSync(sourcePath('core/ports/web/demos/create'), [inProject()]);
cpSync(sourcePath('tests/ports/web/project'), inProject(), { recursive: true });

execFileSync(sourcePath('tests/ports/fixtures'), [inProject('packs')]);
const released = (path) => sourcePath(`tests/released/fixtures/${path}`);
cpSync(released('v1/every-option/every-option.kspack'), inProject('packs/every-option.kspack'));
cpSync(released('scene-hashes.txt'), inProject('packs/every-option.hashes.txt'));
cli('export', writeEffectsProject(inProject('effects')), '-o', inProject('packs/effects.kspack'), '--max-size', 100);
cli('export', writeDeepProject(inProject('deep')), '-o', inProject('packs/deep.kspack'));
cli('export', sourcePath('resources/samples/quickfire/quickfire.kinesprite'), '-o', inProject('frames'),
  '--format', 'frames', '--only', 'plane');

const pack = readFileSync(inProject('packs/quickfire.kspack'));
const withByte = (at, value) => Buffer.from(pack).fill(value, at, at + 1);
writeFileSync(inProject('packs/damaged.kspack'), withByte(100, pack[100] ^ 1));
writeFileSync(inProject('packs/newer.kspack'), withByte(4, 99));
