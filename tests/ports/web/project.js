import { join } from 'node:path';

/** A path in the project that the package is installed in, which lies outside the checkout. */
export function inProject(...path) {
  return join(process.env.KINESPRITE_PROJECT, ...path);
}
