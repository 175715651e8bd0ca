// All packs and worlds share one instance, as they would share a C library, so that any world can
// use any pack.

import { KinespriteError } from '../error.js';
import { moduleSize, packedModule } from './embedded.js';
import type { Exports } from './exports.js';
import { decompress } from './lzma.js';
import { outOfMemory, Runtime } from './runtime.js';

let starting: Promise<Runtime> | undefined;
let started: Runtime | undefined;

async function start(): Promise<Runtime> {
  const letters = atob(packedModule);
  const packed = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  const host = {
    outOfMemory() {
      runtime.isLost = true;
      starting = started = undefined;
      throw outOfMemory();
    },
  };
  const { instance } = await WebAssembly.instantiate(decompress(packed, moduleSize), { host });
  const runtime = new Runtime(instance.exports as unknown as Exports);
  started = runtime;
  return runtime;
}

export function loadRuntime(): Promise<Runtime> {
  starting ??= start();
  return starting;
}

export function loadedRuntime(): Runtime {
  if (!started) {
    throw new KinespriteError('argument', 'load a pack first');
  }
  return started;
}
