import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @param {string} path From the root of the checkout. */
export function sourcePath(path) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/**
 * Runs kinesprite-cli and returns its messages. Throws if it fails.
 * @param {...(string | number)} args
 */
export function cli(...args) {
  const program = process.env.KINESPRITE_CLI ?? sourcePath('build/bin/kinesprite-cli');
  const result = spawnSync(program, args.map(String), { encoding: 'utf8' });
  if (result.status !== 0) {
    throw new Error(`kinesprite-cli ${args.join(' ')}: ${result.error ?? result.stderr}`);
  }
  return result.stderr;
}

/** @type {string[]} */
const scratchFolders = [];
process.on('exit', () => scratchFolders.forEach((path) => rmSync(path, { recursive: true })));

/** A new folder that is removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kinesprite-'));
  scratchFolders.push(folder);
  return folder;
}
