import { readFileSync } from 'node:fs';
import { loadPack } from 'kinesprite';

export const fileInPacks = (name) => readFileSync(new URL(`../packs/${name}`, import.meta.url));
export const packNamed = (name) => loadPack(fileInPacks(`${name}.kspack`));
/** For assert.throws. */
export const failure = (code, message = /./) => ({ name: 'KinespriteError', code, message });
