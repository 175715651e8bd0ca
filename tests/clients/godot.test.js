// Godot 3 must read from our SpriteFrames what our runtime shows.

import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { PNG } from 'pngjs';
import { cli, scratchFolder, sourcePath } from './cli.js';
import { assertSamePictures, expectedPictures, names, stage, writeProject } from './scene.js';

const project = writeProject(scratchFolder());
const expected = names.map((name) => expectedPictures(project, name));

for (const pageSize of [4096, 100]) {
  it(`godot3, with pages of at most ${pageSize} pixels`, async (context) => {
    const game = scratchFolder();
    cli('export', project, '-o', join(game, 'hero.tres'), '--format', 'godot3', '--bake',
      '--max-size', pageSize);
    const pages = readdirSync(game).filter((name) => name.endsWith('.png'));
    writeFileSync(join(game, 'job.json'), JSON.stringify({ stage, names, pages }));
    writeFileSync(join(game, 'project.godot'), 'config_version=4\n');
    cpSync(sourcePath('tests/clients/film.gd'), join(game, 'film.gd'));
    execFileSync('godot3-server', ['--path', game, '-s', 'film.gd'],
      { env: { ...process.env, XDG_DATA_HOME: game }, stdio: 'pipe', timeout: 120_000 });
    for (const [index, name] of names.entries()) {
      await context.test(name, () => assertSamePictures(
        stage.times.map((time) => PNG.sync.read(readFileSync(join(game, `${index}-${time}.png`))).data),
        expected[index]));
    }
  });
}
