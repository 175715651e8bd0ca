// Runs one test file for CTest, or exits as skipped if the packages are not installed.

import { existsSync } from 'node:fs';

const SKIPPED = 77;

if (existsSync(new URL('node_modules', import.meta.url))) {
  await import(process.argv[2]);
} else {
  console.log('Skipped. To run the client tests: npm ci --prefix tests/clients');
  process.exitCode = SKIPPED;
}
