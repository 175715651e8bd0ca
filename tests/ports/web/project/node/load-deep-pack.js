// Prints each different outcome of many tries, which would use up a stack that failures leaked.

import { packNamed } from './packs.js';

const outcomes = new Set();
for (let count = 0; count < 100; ++count) {
  outcomes.add(await packNamed('deep').then((pack) => pack.destroy() ?? 'loaded', (error) => error.code ?? error));
}
console.log([...outcomes].join());
