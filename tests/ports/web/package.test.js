import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { sourcePath } from '../../clients/cli.js';
import { examples } from './manual.js';
import { inProject } from './project.js';

const installed = (path) => inProject('node_modules/kinesprite', path);
const manifest = JSON.parse(readFileSync(installed('package.json'), 'utf8'));

function assertTypesHold(...args) {
  const { stdout, status } = spawnSync(sourcePath('core/ports/web/node_modules/.bin/tsc'),
    ['--strict', '--noEmit', '--target', 'es2022', ...args], { cwd: inProject(), encoding: 'utf8' });
  assert.equal(status, 0, stdout);
}

describe('the package', () => {
  it('is at most 150 kB gzipped', (context) => {
    const { size } = statSync(sourcePath(`build/ports/web/kinesprite-${manifest.version}.tgz`));
    context.diagnostic(`${size} bytes`);
    assert.ok(size <= 150_000, `${size} bytes`);
  });

  it('has the version of the command line, and the licences', async () => {
    const { version } = await import(pathToFileURL(installed(manifest.exports['.'].default)));
    assert.equal(version, manifest.version);
    assert.ok(execFileSync(sourcePath('build/bin/kinesprite-cli'), ['--version']).includes(version));
    assert.deepEqual(readdirSync(installed('.')).filter((file) => file.startsWith('LICENSE')),
      ['LICENSE', 'LICENSE-zstd']);
  });

  it('calls every function of the C API', () => {
    const header = readFileSync(sourcePath('core/runtime/include/kinesprite/kinesprite.h'), 'utf8');
    const code = readdirSync(installed('.')).filter((file) => file.endsWith('.js'))
      .map((file) => readFileSync(installed(file), 'utf8')).join();
    const unused = [...header.matchAll(/^KS_API .*?(\w+)\(/gm)].map((match) => match[1])
      .filter((name) => !new RegExp(`\\.${name}\\b`).test(code));
    // `version` is a constant, so that it needs no pack.
    assert.deepEqual(unused, ['ks_version']);
  });

  it('runs the first example of its page', () => {
    writeFileSync(inProject('first.js'), examples('js')[0]);
    assert.equal(execFileSync('node', ['../first.js'], { cwd: inProject('public'), encoding: 'utf8' }),
      examples('text')[0]);
  });

  it('has whole and strict types', () => {
    assertTypesHold('--module', 'nodenext', '--lib', 'es2022', 'typed-game.ts');
  });

  it('has types that the demos satisfy', () => {
    assertTypesHold('--module', 'preserve', '--skipLibCheck', '--allowJs', '--checkJs',
      'pixi-demo.js', 'phaser-demo.js');
  });
});
