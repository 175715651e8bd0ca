// Runs one test file for CTest. If something that it needs is not installed, the test is skipped,
// or fails if KINESPRITE_REQUIRE_CLIENTS is set.
// Usage: node run.js FILE [PROGRAM...]

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const SKIPPED = 77;

const [file, ...programs] = process.argv.slice(2);
const missing = programs.filter((program) => spawnSync(program, ['--version']).error);
if (!existsSync(new URL('node_modules', import.meta.url))) {
  missing.push('the packages (npm ci --prefix tests/clients)');
}

if (missing.length === 0) {
  await import(file);
} else {
  console.log(`Not installed: ${missing.join(', ')}`);
  process.exitCode = process.env.KINESPRITE_REQUIRE_CLIENTS ? 1 : SKIPPED;
}
