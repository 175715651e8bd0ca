// WebAssembly wraps and truncates what it is given, so these check first.

import { KinespriteError } from '../error.js';
import type { Bytes } from '../types.js';

export function badArgument(reason: string): KinespriteError {
  return new KinespriteError('argument', reason);
}

export function whole(what: string, value: number, most = 2 ** 31 - 1): number {
  if (!Number.isInteger(value) || value < 0 || value > most) {
    throw badArgument(`${what} must be a whole number from 0 to ${most}, not ${value}`);
  }
  return value;
}

export function unsigned(what: string, value: number): number {
  return whole(what, value, 2 ** 32 - 1);
}

export function choice<T extends string>(what: string, value: T, choices: readonly T[]): number {
  const index = choices.indexOf(value);
  if (index < 0) {
    throw badArgument(`${what} must be one of ${choices.join(', ')}, not ${value}`);
  }
  return index;
}

export function bytesOf(bytes: Bytes): Uint8Array {
  if (ArrayBuffer.isView(bytes)) {
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }
  if (typeof (bytes as Partial<ArrayBuffer> | undefined)?.byteLength !== 'number') {
    throw badArgument('bytes must be an ArrayBuffer or a view of one');
  }
  return new Uint8Array(bytes);
}
